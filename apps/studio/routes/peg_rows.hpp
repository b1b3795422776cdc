// A peg board as the page gets it.
#pragma once

#include <string>
#include <vector>

#include "gridsmith/pegs/board.hpp"

namespace gridsmith::studio {

/// Rows of X (peg), O (empty hole) and _ (no hole).
inline std::vector<std::string> rows_of(const pegs::Board& board) {
  std::vector<std::string> rows(board.rows(), std::string(board.columns(), '_'));
  for (const auto [row, column] : board.find(pegs::Cell::kPeg)) rows[row][column] = 'X';
  for (const auto [row, column] : board.find(pegs::Cell::kEmpty)) rows[row][column] = 'O';
  return rows;
}

}  // namespace gridsmith::studio
