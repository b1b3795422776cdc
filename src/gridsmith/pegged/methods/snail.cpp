// After PegTheSnail, by Gerhard Lutz, which won the contest.
//
// Search a tree of moves within the neighbourhood of the farthest peg, play the start of the best
// line, and look again. A peg costs more the farther out it stands, and walks and lonely pegs cost
// much. The search goes deeper after a small tree, and less deep after a large one.
#include <algorithm>
#include <vector>

#include "gridsmith/pegged/methods/explorer.hpp"
#include "gridsmith/pegged/methods/methods.hpp"
#include "gridsmith/pegged/route.hpp"

namespace gridsmith::pegged::entrants {
namespace {

class Snail {
 public:
  explicit Snail(Arena& arena) : arena_(arena), router_(arena.grid()) {
    for (double value = 1; values_.size() < kValuedRings; value *= KNOB("FALL", 0.8)) {
      values_.push_back(value);
    }
  }

  bool advance(Game& game) {
    const Spot farthest = game.farthest_peg();
    const int rim = arena_.distance(farthest) + kLongestStepOut;
    const auto value = [&](Spot hole) {
      const int ring = std::clamp(rim - arena_.distance(hole), 0, kValuedRings - 1);
      return -KNOB("BASE", 0.5) + KNOB("VAL", 3) * values_[ring] + (arena_.rank(hole) <= arena_.rank(farthest) ? KNOB("FOC", 1) : 0);
    };
    const auto cost = [&](Line line) {
      double sum = KNOB("WALK", 2) * game.walks() + KNOB("LONE", 1) * game.lonely_pegs() +
                   KNOB("BARE", 0.15) * game.bare_sides();
      for (const Step& step : line) sum += value_added(step, value);
      return sum;
    };
    survey(game, farthest);
    const int walks_before = game.walks();
    const auto branch = [&](Line, Steps& moves) {
      const auto is_legal = [&](const Step& step) { return step.is_legal(game.pegs()); };
      std::ranges::copy_if(jumps_, std::back_inserter(moves), is_legal);
      if (game.walks() - walks_before >= KNOB("MW", 1)) return;
      std::ranges::copy_if(walks_, std::back_inserter(moves), is_legal);
    };
    const Steps line = explorer_.best_line(game, depth_, branch, cost);

    if (explorer_.size() > KNOB("TREE", 2000)) depth_ = std::max(depth_ - 1, kLeastDepth);
    if (explorer_.size() < KNOB("TREE", 2000) / 3) depth_ = std::min(depth_ + 1, kMostDepth);
    return game.play_start(line, KNOB("PLAY", 1)) || game.walk_inwards();
  }

 private:
  static constexpr int kLeastDepth = 3;
  static constexpr int kMostDepth = 7;
  static constexpr int kValuedRings = 64;
  static constexpr int kLongestStepOut = 2;

  /// Lists the moves of the neighbourhood. In a full region it reaches out to the nearest jumps.
  void survey(const Game& game, Spot farthest) {
    const Grid& grid = game.grid();
    jumps_.clear();
    walks_.clear();
    int pegs = 0;
    int open_jumps = 0;
    const auto take_in = [&](Spot hole, int distance) {
      pegs += int{game.pegs().has(hole)};
      for (const int direction : grid.directions()) {
        if (const Step walk = Step::walk(hole, hole + direction);
            distance <= KNOB("WD", 2) && grid.is_hole(walk.to)) {
          walks_.push_back(walk);
        }
        if (!grid.has_line(hole, direction)) continue;
        jumps_.push_back(Step::jump(hole, direction));
        open_jumps += int{game.can_play(jumps_.back())};
      }
      const bool is_packed = open_jumps == 0 && game.company(farthest) > 0;
      return distance > KNOB("RAD", 5) ? !is_packed : pegs >= KNOB("PEGS", 12) && !is_packed;
    };
    router_.way(farthest, [](Spot) { return true; }, take_in);
    arena_.meter().spend(jumps_.size());
    // Jumps deep inside a full region cannot open up in time.
    constexpr std::size_t kMostJumps = 200;
    if (jumps_.size() > kMostJumps) {
      std::erase_if(jumps_, [&](const Step& jump) { return !game.can_play(jump); });
    }
  }

  Arena& arena_;
  Router router_;
  Explorer explorer_;
  std::vector<double> values_;  // by ring, from the outside in
  Steps jumps_;
  Steps walks_;
  int depth_ = kLeastDepth;
};

}  // namespace

void play_snail(Arena& arena) {
  Snail snail(arena);
  play_games(arena, [&](Game& game) { return snail.advance(game); });
}

}  // namespace gridsmith::pegged::entrants
