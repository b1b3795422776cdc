// Progress on standard error: a live line on a terminal, and a few plain lines elsewhere.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "gridsmith/core/search.hpp"

namespace gridsmith::cli {

class Progress {
 public:
  Progress(Clock::time_point started, bool is_quiet);
  ~Progress() { stop(); }

  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// The best answer and the bound, in a few words.
  void update(std::string standing);

  /// Clears the live line, so that other output can follow.
  void stop();

  /// Ends the display with one line of summary.
  void finish(Status status, std::string_view summary);

 private:
  [[nodiscard]] double elapsed() const;
  void tick();
  void draw();

  Clock::time_point started_;
  bool is_quiet_;
  bool is_live_;
  double next_plain_line_ = 0;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::string standing_;
  bool is_stopped_ = false;
  std::thread ticker_;
};

}  // namespace gridsmith::cli
