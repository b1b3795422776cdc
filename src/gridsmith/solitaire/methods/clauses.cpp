#include "gridsmith/solitaire/methods/clauses.hpp"

#include <utility>

namespace gridsmith::solitaire {

Clauses::Clauses(const Game& game, int most_moves, Sink sink)
    : game_(game),
      sink_(std::move(sink)),
      steps_(game.leaps.empty() ? 0 : std::max(game.most_jumps(), 0)),
      variables_(steps_ * game.leap_count()),
      pegs_(fresh((steps_ + 1) * game.size())),
      ladders_(fresh(steps_ * game.leap_count())),
      filling_(game.size()),
      emptying_(game.size()) {
  for (int leap = 0; leap < game.leap_count(); ++leap) {
    filling_[game.leaps[leap].to].push_back(leap);
    emptying_[game.leaps[leap].from].push_back(leap);
    emptying_[game.leaps[leap].over].push_back(leap);
  }
  for (int hole = 0; hole < game.size(); ++hole) {
    add({has(game.start, hole) ? peg(0, hole) : -peg(0, hole)});
  }
  const bool counts_moves = most_moves < steps_;
  for (int step = 0; step < steps_; ++step) {
    add_choice(step);
    add_effects(step);
    if (step > 0 && !counts_moves) add_order(step);
  }
  add_target();
  if (counts_moves) limit_moves(most_moves);
}

int Clauses::fresh(int count) { return std::exchange(variables_, variables_ + count) + 1; }

void Clauses::add_choice(int step) {
  add({-up_to(step, 0), jump(step, 0)});
  for (int leap = 0; leap < game_.leap_count(); ++leap) {
    add({-jump(step, leap), up_to(step, leap)});
    if (leap == 0) continue;
    add({-up_to(step, leap - 1), up_to(step, leap)});
    add({-up_to(step, leap - 1), -jump(step, leap)});
    add({-up_to(step, leap), up_to(step, leap - 1), jump(step, leap)});
  }
  const int last = game_.leap_count() - 1;
  if (size_of(game_.start) - step > game_.target.most_pegs) add({up_to(step, last)});
  if (step > 0) add({-up_to(step, last), up_to(step - 1, last)});
}

void Clauses::add_effects(int step) const {
  for (int hole = 0; hole < game_.size(); ++hole) {
    for (const int sign : {1, -1}) {
      const int before = sign * peg(step, hole);
      const int after = sign * peg(step + 1, hole);
      std::vector<int> causes{-before, after};
      for (const int leap : sign > 0 ? emptying_[hole] : filling_[hole]) {
        add({-jump(step, leap), before});
        add({-jump(step, leap), -after});
        causes.push_back(jump(step, leap));
      }
      sink_(causes);
    }
  }
}

void Clauses::add_order(int step) const {
  for (int leap = 1; leap < game_.leap_count(); ++leap) {
    std::vector<int> clause{-jump(step - 1, leap), -up_to(step, leap - 1)};
    for (int lower = 0; lower < leap; ++lower) {
      if (game_.leaps[leap].meets(game_.leaps[lower])) clause.push_back(jump(step, lower));
    }
    sink_(clause);
  }
}

void Clauses::add_target() {
  std::vector<int> choices;
  for (const Holes& pattern : game_.target.patterns) {
    choices.push_back(fresh());
    for_each_hole(game_.all ^ game_.target.either, [&](int hole) {
      add({-choices.back(), has(pattern, hole) ? peg(steps_, hole) : -peg(steps_, hole)});
    });
  }
  sink_(choices);
}

// A sequential counter (Sinz, 2005) of the steps that start a move.
void Clauses::limit_moves(int most_moves) {
  const int counters = fresh(steps_ * (most_moves + 1));
  const auto more_than = [&](int step, int moves) {
    return counters + step * (most_moves + 1) + moves;
  };
  add({-up_to(0, game_.leap_count() - 1), more_than(0, 0)});
  for (int step = 1; step < steps_; ++step) {
    const int starts = fresh();
    for (int leap = 0; leap < game_.leap_count(); ++leap) {
      std::vector<int> clause{-jump(step, leap), starts};
      for (const int last : filling_[game_.leaps[leap].from])
        clause.push_back(jump(step - 1, last));
      sink_(clause);
    }
    for (int moves = 0; moves <= most_moves; ++moves) {
      add({-more_than(step - 1, moves), more_than(step, moves)});
      if (moves > 0) add({-more_than(step - 1, moves - 1), -starts, more_than(step, moves)});
    }
  }
  add({-more_than(steps_ - 1, most_moves)});
}

}  // namespace gridsmith::solitaire
