// The options that every search takes, and where they send its answer.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "gridsmith/core/search.hpp"
#include "io.hpp"

namespace gridsmith::cli {

struct SearchFlags {
  Limits limits{.started = Clock::now()};
  std::uint64_t seed = 1;
  std::string method = "auto";
  std::optional<std::string> from;
  std::string output{kStandardStream};
  bool json = false;
  bool quiet = false;
  bool trace = false;
};

/// With --trace, tells standard error of a score.
void trace(const SearchFlags& flags, double seconds, int score);

/// What a summary adds for an answer that an entrant's method could not finish.
inline std::string_view fallback_note(bool used_fallback) {
  return used_fallback ? ", finished by the fallback" : "";
}

/// Puts a finished search's answer where the flags say. If `-o` fails, the answer is not lost.
void deliver(const SearchFlags& flags, const Output& output,
             const std::optional<std::string>& solution, const std::function<std::string()>& json);

}  // namespace gridsmith::cli
