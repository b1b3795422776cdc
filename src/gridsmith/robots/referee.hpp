// Runs a game from its first line to its last, between players of any sort.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "gridsmith/robots/rules/messages.hpp"

namespace gridsmith::robots {

struct Seat {
  std::string name;
  std::unique_ptr<Player> player;
};

inline bool is_interrupted(const Options& options) {
  return options.interrupt != nullptr && *options.interrupt;
}

/// Throws InputError for options that make no sense.
void validate(const Options& options);

/// The scenario must have passed `validate`.
Result referee(const Scenario& scenario, const std::vector<Seat>& seats, const Options& options);

}  // namespace gridsmith::robots
