// Problems on the named boards.
#pragma once

#include <string_view>

#include "gridsmith/solitaire/solitaire.hpp"

namespace gridsmith::solitaire {

inline pegs::Hole hole_at(std::string_view name) {
  return pegs::parse_hole(name).value_or(pegs::Hole{-1, -1});
}

inline Problem posed(std::string_view board, std::string_view vacate,
                     std::string_view finish = "") {
  Problem problem = named_board(board);
  problem.board.set(hole_at(vacate), pegs::Cell::kEmpty);
  if (!finish.empty()) problem.goal = Goal{{hole_at(finish)}};
  return problem;
}

}  // namespace gridsmith::solitaire
