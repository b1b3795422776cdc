#include "support/brute_force.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <unordered_set>
#include <vector>

namespace gridsmith::test {
namespace {

using pegs::Board;
using pegs::Cell;

/// A position is the board's cells in reading order, with two more walls after each row.
std::vector<std::string> successors(const std::string& position, int width) {
  const auto at = [&](int cell) {
    return cell >= 0 && cell < std::ssize(position) ? position[cell] : '_';
  };
  std::vector<std::string> found;
  for (int cell = 0; cell < std::ssize(position); ++cell) {
    if (position[cell] != 'X') continue;
    for (const int step : {1, -1, width, -width}) {
      const int landing = cell + (at(cell + step) == 'X' ? 2 * step : step);
      if (at(landing) != 'O') continue;
      std::string& next = found.emplace_back(position);
      next[cell] = next[cell + step] = 'O';
      next[landing] = 'X';
    }
  }
  return found;
}

}  // namespace

std::optional<std::pair<int, int>> brute_force(const Board& board) {
  const int width = board.columns() + 2;
  std::string start(static_cast<std::size_t>(board.rows()) * width, '_');
  for (const auto [row, column] : board.find(Cell::kPeg)) start[row * width + column] = 'X';
  for (const auto [row, column] : board.find(Cell::kEmpty)) start[row * width + column] = 'O';

  std::unordered_set<std::string> seen{start};
  std::vector<std::string> level{start};
  for (int moves = 0; !level.empty(); ++moves) {
    std::vector<int> distances;
    std::vector<std::string> next_level;
    for (const std::string& position : level) {
      if (std::ranges::count(position, 'X') == 1) {
        const auto cell = static_cast<int>(position.find('X'));
        distances.push_back(std::abs(cell / width - board.rows() / 2) +
                            std::abs(cell % width - board.columns() / 2));
      }
      for (std::string& next : successors(position, width)) {
        if (seen.insert(next).second) next_level.push_back(std::move(next));
      }
    }
    if (!distances.empty()) return std::pair(moves, std::ranges::min(distances));
    level = std::move(next_level);
  }
  return std::nullopt;
}

Board random_small_board(Random& random, int most_holes) {
  const int rows = random.between(1, 4);
  Board board(rows, random.between(1, most_holes / rows + 1));
  const double walls = random.real(0, 0.35);
  const double pegs = random.real(0.1, 1);
  for (const pegs::Hole hole : board.find(Cell::kNoHole)) {
    if (random.chance(walls) || most_holes-- <= 0) continue;
    board.set(hole, random.chance(pegs) ? Cell::kPeg : Cell::kEmpty);
  }
  return board;
}

Board random_scattered_board(Random& random) {
  const int rows = random.between(1, 6);
  Board board(rows, random.between(12, 30) / rows + 2, Cell::kEmpty);
  const double walls = rows > 2 ? random.real(0, 0.3) : 0;
  const std::vector<pegs::Hole> holes = board.find(Cell::kEmpty);
  for (const pegs::Hole hole : holes) {
    if (random.chance(walls)) board.set(hole, Cell::kNoHole);
  }
  // Half of the boards have their pegs in two heaps, at the ends.
  const bool has_heaps = random.chance(0.5);
  for (int pegs = random.between(2, has_heaps ? 5 : 3); pegs > 0; --pegs) {
    pegs::Hole hole = random.pick(holes);
    if (has_heaps)
      hole.column = pegs % 2 == 0 ? random.below(3) : board.columns() - 1 - random.below(3);
    board.set(hole, Cell::kPeg);
  }
  return board;
}

}  // namespace gridsmith::test
