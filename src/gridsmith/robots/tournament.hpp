// Public. Many games of Robots, on all cores, with what can be concluded from them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "gridsmith/robots/robots.hpp"

namespace gridsmith::robots {

/// Each round plays every scenario with a new seed, once for each rotation of the starts.
struct Tournament {
  std::vector<Entrant> entrants;
  std::vector<Scenario> scenarios{};
  std::vector<Recipe> recipes{};  ///< generated anew for each round, from the round's seed
  int rounds = 5;
  bool duels = false;  ///< every pair plays apart, instead of all in one game
  Options options{};   ///< round N, from 0, plays with `seed + N`
  int threads = 0;     ///< 0 means one for each available core
  /// A file that keeps the finished games. Those in it already are not played again.
  std::string checkpoint{};
};

/// An estimate and its 95% confidence interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 1;
};

struct Standing {
  std::string name;
  int games = 0;
  int wins = 0;   ///< the highest score, alone
  int draws = 0;  ///< the highest score, shared
  Estimate win_rate{};
  Estimate score_share{};  ///< of all that was scored in a game
  double mean_score = 0;
  int drownings = 0;
  int crashes = 0;   ///< its program ended or hung up
  int timeouts = 0;  ///< it did not answer, or did not read
  int fouls = 0;     ///< it sent rubbish, or too much
};

struct Standings {
  int games = 0;  ///< fewer than `planned` if interrupted
  int planned = 0;
  int resumed = 0;                   ///< games that came from the checkpoint
  std::vector<Standing> entrants{};  ///< in the order given
};

/// Hears of each game that is played, in order, and never on two threads at once.
using GameObserver = std::function<void(int number, int planned, const Result&)>;

/// The standings do not depend on the threads, nor on where the tournament was interrupted.
Standings run_tournament(const Tournament& tournament, const GameObserver& observer = {});

std::string to_text(const Standings& standings);
std::string to_json(const Standings& standings);

}  // namespace gridsmith::robots
