// Public. A board of holes and pegs, and the names of its holes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::pegs {

/// A place on a board, counted from 0 at the top left.
struct Hole {
  int row = 0;
  int column = 0;

  friend bool operator==(const Hole&, const Hole&) = default;
};

enum class Cell : std::uint8_t { kNoHole, kEmpty, kPeg };

class Board {
 public:
  /// The most rows, and the most columns.
  static constexpr int kLongestSide = 512;

  /// Throws InputError unless both sides are from 1 to kLongestSide.
  Board(int rows, int columns, Cell fill = Cell::kNoHole);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }

  [[nodiscard]] bool contains(Hole hole) const {
    return hole.row >= 0 && hole.row < rows_ && hole.column >= 0 && hole.column < columns_;
  }

  /// Off the board there is no hole.
  [[nodiscard]] Cell at(Hole hole) const {
    return contains(hole) ? cells_[index(hole)] : Cell::kNoHole;
  }

  /// Throws std::out_of_range off the board.
  void set(Hole hole, Cell cell);

  /// The places that hold `cell`, in reading order.
  [[nodiscard]] std::vector<Hole> find(Cell cell) const;
  [[nodiscard]] int count(Cell cell) const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  [[nodiscard]] std::size_t index(Hole hole) const {
    return static_cast<std::size_t>(hole.row) * columns_ + hole.column;
  }

  int rows_;
  int columns_;
  std::vector<Cell> cells_;
};

/// "a" to "z", then "aa", "ab" and so on.
std::string column_name(int column);

/// The column's name and the row counted from 1, as "d4".
std::string to_string(Hole hole);

/// The hole of that name, in either letter case, or nothing if it is not a name.
std::optional<Hole> parse_hole(std::string_view name);

}  // namespace gridsmith::pegs
