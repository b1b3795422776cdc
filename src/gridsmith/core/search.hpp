// Public. What every puzzle's `solve(problem, options, limits, observer)` has in common.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gridsmith {

using Clock = std::chrono::steady_clock;

/// What a search may use. It ends at the first limit that it reaches, with its best answer.
struct Limits {
  static constexpr int kMostThreads = 1024;

  /// Wall-clock time. With neither this nor `work`, the puzzle's default time holds.
  std::optional<double> seconds{};
  /// The solver's own steps, over all threads. Without `seconds`, the result is repeatable.
  std::optional<std::uint64_t> work{};
  /// Bytes for the search's tables. The default is half of what is free.
  std::optional<std::uint64_t> memory{};
  /// 0 means one for each available core.
  int threads = 0;
  /// The search ends soon after this turns true. A signal handler may set it.
  const std::atomic<bool>* interrupt = nullptr;
  /// When `seconds` began to count, if before the call: say, before reading the problem.
  std::optional<Clock::time_point> started{};
};

/// One of the ways in which a puzzle can be searched.
struct MethodInfo {
  std::string_view name;
  std::string_view after;  ///< the program that it follows and its author, unless it is our own
  std::string_view idea;
};

enum class Status : std::uint8_t {
  kOptimal,     ///< an answer, proved best on the puzzle's main score
  kFeasible,    ///< an answer, not proved best
  kImpossible,  ///< proved to have no answer
  kUnknown,     ///< a limit came first
};

/// "optimal", "feasible", "impossible" or "unknown".
std::string_view to_string(Status status);

/// The version of the library, as "MAJOR.MINOR.PATCH".
std::string_view version();

}  // namespace gridsmith
