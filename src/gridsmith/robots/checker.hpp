// The rules once more, as plainly as they can be written, to check replays by. It shares no data
// structure with the game, and needs no seed: the order of the commands and the packages lost to
// pushes are taken from the replay, and must be among those that the rules allow.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "gridsmith/robots/robots.hpp"

namespace gridsmith::robots {

/// The state of a game between two turns.
struct Position {
  struct Robot {
    Point place;
    std::set<int> cargo{};
    std::int64_t load = 0;
  };

  Outcome outcome;  ///< so far
  std::vector<Robot> robots;
  std::map<Point, std::set<int>> piles;  ///< none is empty
  std::set<int> pushed;                  ///< the robots that were, in the last turn
};

/// `watch` sees the start and the position after each legal turn. If it returns false, the check
/// ends there, and the verdict means nothing.
Verdict check(const Replay& replay, const std::function<bool(const Position&)>& watch);

}  // namespace gridsmith::robots
