// Holds the reading of a search's input to its time limit, however large the file or slow the pipe.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <thread>

#include "search_flags.hpp"

namespace gridsmith::cli {

/// If it is still there when time is up, it ends the process as a search without an answer does.
class ReadingClock {
 public:
  /// Words the JSON of that answer.
  using Farewell = std::function<std::string(const std::string& reason, double seconds)>;

  ReadingClock(const std::string& path, const SearchFlags& flags,
               std::optional<double> usual_seconds, Farewell farewell);

 private:
  std::jthread watch_;
};

/// Returns `read()`. `json(result)` words a Result of which nothing is known.
template <class Result>
auto read_in_time(const std::string& path, const SearchFlags& flags,
                  std::optional<double> usual_seconds, const auto& read, const auto& json) {
  const ReadingClock clock(path, flags, usual_seconds,
                           [&](const std::string& reason, double seconds) {
                             Result unknown;
                             unknown.reason = reason;
                             unknown.seconds = seconds;
                             if constexpr (requires { unknown.method; })
                               unknown.method = flags.method;
                             return json(unknown);
                           });
  return read();
}

}  // namespace gridsmith::cli
