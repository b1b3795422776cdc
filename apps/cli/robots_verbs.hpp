// What `gridsmith robots VERB` does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exit_code.hpp"
#include "gridsmith/robots/robots.hpp"
#include "search_flags.hpp"

namespace gridsmith::cli {

struct RobotsArguments {
  /// Scenarios or replays. Only a tournament takes more than one, of these or of the next two.
  std::vector<std::string> files;
  std::vector<std::string> maps;
  std::vector<std::string> packs;
  /// These override a scenario's own.
  std::vector<std::string> starts;
  std::optional<int> money;
  std::optional<int> capacity;

  std::vector<std::string> bots;
  std::vector<std::string> kinds;
  int players = 1;
  robots::Address address;
  robots::Options options;
  robots::Recipe recipe;
  robots::Tournament tournament;
  std::optional<std::string> replay;
  std::optional<std::int64_t> turn;
  bool play = false;
  int turns_a_second = 15;
  SearchFlags flags;
};

ExitCode serve_robots(const RobotsArguments& arguments);
ExitCode join_robots(const RobotsArguments& arguments);
ExitCode match_robots(const RobotsArguments& arguments);
ExitCode rank_robots(const RobotsArguments& arguments);
ExitCode verify_robots(const RobotsArguments& arguments);
ExitCode generate_robots(const RobotsArguments& arguments);
ExitCode render_robots(const RobotsArguments& arguments);

}  // namespace gridsmith::cli
