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
};

/// Puts a finished search's answer where the flags say. If `-o` fails, the answer is not lost.
void deliver(const SearchFlags& flags, const Output& output,
             const std::optional<std::string>& solution, const std::function<std::string()>& json);

}  // namespace gridsmith::cli
