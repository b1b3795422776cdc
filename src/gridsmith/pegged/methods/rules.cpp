// After pegjumping, by Paul Nelson, which came fourth with no search at all.
//
// From the farthest peg inwards, play the first rule that fits:
//   1. an outward jump that can be jumped back,
//   2. an inward jump that sets up another,
//   3. an inward walk, towards a peg if there is one.
#include "gridsmith/pegged/methods/game.hpp"
#include "gridsmith/pegged/methods/methods.hpp"

namespace gridsmith::pegged::entrants {
namespace {

/// Plays the first jump with or over the peg after which `fits(jump)`.
bool try_jumps(Game& game, Spot peg, const auto& fits) {
  Steps jumps;
  for_jumps_at(game.grid(), game.pegs(), peg, [&](const Step& jump) { jumps.push_back(jump); });
  game.arena().random().shuffle(jumps);
  for (const Step& jump : jumps) {
    game.play(jump);
    if (fits(jump)) return true;
    game.undo();
  }
  return false;
}

bool jump_out_and_back(Game& game, Spot peg) {
  const Arena& arena = game.arena();
  const int lonely_before = game.lonely_pegs();
  return try_jumps(game, peg, [&](const Step& out) {
    return !arena.is_inward(out) && try_jumps(game, out.to, [&](const Step& back) {
      return arena.distance(back.to) < arena.distance(peg) && game.lonely_pegs() <= lonely_before;
    });
  });
}

bool jump_in(Game& game, Spot peg, bool must_set_up) {
  return try_jumps(game, peg, [&](const Step& jump) {
    return game.arena().is_inward(jump) && (!must_set_up || game.company(jump.to) > 0);
  });
}

bool walk_in(Game& game, Spot peg) {
  return game.company(peg) == 0 && peg == game.farthest_peg() && game.walk_inwards();
}

bool apply_rules(Game& game) {
  const auto any_jump = [&](Spot peg) {
    return try_jumps(game, peg, [](const Step&) { return true; });
  };
  const auto first_rule = [&](Spot peg) {
    return jump_out_and_back(game, peg) || jump_in(game, peg, true) ||
           (peg == game.farthest_peg() && jump_in(game, peg, false)) || walk_in(game, peg);
  };
  return game.find_peg(first_rule) || game.find_peg(any_jump) || game.walk_inwards();
}

}  // namespace

void play_rules(Arena& arena) { play_games(arena, apply_rules); }

}  // namespace gridsmith::pegged::entrants
