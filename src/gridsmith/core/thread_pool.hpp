// Worker threads, and a pipeline on them whose outcome does not depend on their timing.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace gridsmith {

class ThreadPool {
 public:
  /// Starts as many of `threads` as the system allows, and throws if that is none.
  explicit ThreadPool(int threads);
  /// Waits for the running tasks, and drops the others.
  ~ThreadPool();

  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  template <class Task>
  auto submit(Task task) {
    auto packaged = std::make_shared<std::packaged_task<decltype(task())()>>(std::move(task));
    enqueue([packaged] { (*packaged)(); });
    return packaged->get_future();
  }

  /// Keeps `depth` tasks under way for as long as `goes_on()`. The calling thread makes each with
  /// `make_task()` and hands the results to `take` in the same order. So task N is always made
  /// after exactly N - depth results, however the threads are scheduled.
  template <class GoesOn, class MakeTask, class Take>
  void pipeline(int depth, GoesOn goes_on, MakeTask make_task, Take take) {
    std::deque<decltype(submit(make_task()))> under_way;
    while (true) {
      while (std::ssize(under_way) < depth && goes_on()) under_way.push_back(submit(make_task()));
      if (under_way.empty()) return;
      take(under_way.front().get());
      under_way.pop_front();
    }
  }

 private:
  void enqueue(std::function<void()> job);
  void work();

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<std::function<void()>> jobs_;
  bool closing_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace gridsmith
