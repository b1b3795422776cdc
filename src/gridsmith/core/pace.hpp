// Keeps reports from taking more than a small share of the time, however fast news comes.
#pragma once

#include "gridsmith/core/search.hpp"

namespace gridsmith {

class Pace {
 public:
  void run_if_due(const auto& report) {
    constexpr int kRestPerReport = 20;
    const Clock::time_point begin = Clock::now();
    if (begin < due_) return;
    report();
    due_ = begin + kRestPerReport * (Clock::now() - begin);
  }

 private:
  Clock::time_point due_;
};

}  // namespace gridsmith
