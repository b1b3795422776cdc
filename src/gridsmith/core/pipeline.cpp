#include "gridsmith/core/pipeline.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace gridsmith {
namespace {

/// A core that goes to sleep can take milliseconds to wake, above all in a virtual machine.
constexpr auto kSpinBeforeSleep = std::chrono::milliseconds(3);

class Run {
 public:
  explicit Run(const Pipeline& pipeline) : pipeline_(pipeline) { refill(); }

  void work(bool is_caller) {
    try {
      while (take_turn(is_caller)) {
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!error_) error_ = std::current_exception();
      announce();
    }
  }

  [[nodiscard]] int tasks() const { return static_cast<int>(slots_.size()); }
  [[nodiscard]] std::exception_ptr error() const { return error_; }

 private:
  struct Slot {
    Pipeline::Task task;    // gone once a thread has claimed it
    Pipeline::Taker taker;  // there once it is done
  };

  bool take_turn(bool is_caller) {
    std::unique_lock lock(mutex_);
    if (is_caller) pipeline_.checkpoint();
    if (error_ || slots_.empty()) return false;
    const auto unclaimed =
        std::ranges::find_if(slots_, [](const Slot& each) { return !!each.task; });
    if (unclaimed == slots_.end()) {
      const unsigned seen = changes_;
      lock.unlock();
      wait_for_change(seen);
      return true;
    }

    Slot& slot = *unclaimed;  // stays put while the deque changes at its ends
    const Pipeline::Task task = std::exchange(slot.task, nullptr);
    lock.unlock();
    Pipeline::Taker taker = task();
    lock.lock();
    slot.taker = std::move(taker);

    while (!slots_.empty() && slots_.front().taker) {
      std::exchange(slots_.front().taker, nullptr)();
      slots_.pop_front();
      refill();
      announce();
    }
    return true;
  }

  void refill() {
    while (tasks() < pipeline_.depth) {
      Pipeline::Task task = pipeline_.make_task();
      if (!task) return;
      slots_.push_back({std::move(task), nullptr});
    }
  }

  void announce() {
    ++changes_;
    changes_.notify_all();
  }

  void wait_for_change(unsigned seen) const {
    const auto bedtime = std::chrono::steady_clock::now() + kSpinBeforeSleep;
    while (changes_ == seen && std::chrono::steady_clock::now() < bedtime) {
      std::this_thread::yield();
    }
    changes_.wait(seen);
  }

  const Pipeline& pipeline_;
  std::mutex mutex_;
  std::deque<Slot> slots_;
  std::exception_ptr error_;
  std::atomic<unsigned> changes_ = 0;
};

}  // namespace

void Pipeline::run() const {
  Run run(*this);
  {
    const int helpers_wanted = std::min(threads, run.tasks()) - 1;
    std::vector<std::jthread> helpers;
    try {
      while (std::ssize(helpers) < helpers_wanted) helpers.emplace_back([&] { run.work(false); });
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
      // Fewer threads give the same result, only later.
    }
    run.work(true);
  }
  if (run.error()) std::rethrow_exception(run.error());
}

}  // namespace gridsmith
