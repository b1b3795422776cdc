// Runs tasks on several threads, with an outcome that does not depend on their timing.
//
// A fixed number of tasks is under way. They finish in any order, but their results are taken in
// the order in which they were made, and each result makes room for one new task. So task N is
// always made after exactly N - depth results. Whichever thread finishes the oldest task does the
// taking and the making: waking a thread for that would cost as much as a short task.
#pragma once

#include <functional>

namespace gridsmith {

struct Pipeline {
  /// Takes in a task's result. It never runs beside another, or beside `make_task`.
  using Taker = std::function<void()>;
  /// The work, which runs beside anything.
  using Task = std::function<Taker()>;

  int threads = 1;  ///< the caller's is one of them
  int depth = 1;    ///< the tasks under way
  /// Returns no task if there is none for now. The run ends when none is under way either.
  std::function<Task()> make_task;
  /// Runs on the calling thread between its tasks, and never beside a taker or `make_task`.
  std::function<void()> checkpoint = [] {};

  /// The first exception ends the run, and is thrown from here once the running tasks are done.
  void run() const;
};

}  // namespace gridsmith
