#include "reading.hpp"

#include <unistd.h>

#include <condition_variable>
#include <cstdlib>
#include <mutex>

#include "exit_code.hpp"
#include "gridsmith/core/error.hpp"
#include "progress.hpp"

namespace gridsmith::cli {
namespace {

/// Even the shortest limit leaves time to read an ordinary file.
constexpr double kGraceSeconds = 0.15;
constexpr double kLongestWait = 1e9;  // the clock overflows at nine times that

/// Reading cannot be called off, but it has changed nothing.
[[noreturn]] void give_up(const SearchFlags& flags, Clock::time_point started,
                          const ReadingClock::Farewell& farewell) {
  const std::string reason = "time ran out while the input was being read";
  try {
    const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
    if (flags.json) print(farewell(reason, seconds) + '\n');
  } catch (const InputError& error) {
    print_error(error.what());
  }
  Progress(started, flags.quiet).finish(Status::kUnknown, reason);
  std::_Exit(static_cast<int>(ExitCode::kGaveUp));
}

}  // namespace

ReadingClock::ReadingClock(const std::string& path, const SearchFlags& flags,
                           std::optional<double> usual_seconds, Farewell farewell) {
  const Limits& limits = flags.limits;
  const std::optional<double> seconds =
      limits.seconds || limits.work ? limits.seconds : usual_seconds;
  if (!seconds || (path == kStandardStream && isatty(STDIN_FILENO) != 0))
    return;  // someone is typing
  const Clock::time_point started = limits.started.value_or(Clock::now());
  const std::chrono::duration<double> wait(std::min(*seconds + kGraceSeconds, kLongestWait));
  const auto deadline = started + std::chrono::duration_cast<Clock::duration>(wait);
  watch_ = std::jthread(
      [&flags, started, deadline, farewell = std::move(farewell)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, stop, deadline, [] { return false; });
        if (!stop.stop_requested()) give_up(flags, started, farewell);
      });
}

}  // namespace gridsmith::cli
