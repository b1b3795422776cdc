// A board for the terminal.
#include <fmt/core.h>

#include "gridsmith/core/unicode.hpp"
#include "gridsmith/pegged/caption.hpp"
#include "gridsmith/pegged/checker.hpp"

namespace gridsmith::pegged {
namespace {

void add_line(std::string& text, std::string_view line) {
  text += line.substr(0, line.find_last_not_of(' ') + 1);
  text += '\n';
}

/// Column names of two letters are written downwards, to keep the board narrow.
std::string draw(const pegs::Board& board) {
  constexpr std::string_view kSymbols = " .X";  // in the order of pegs::Cell
  const std::size_t digits = std::to_string(board.rows()).size();
  const std::size_t letters = pegs::column_name(board.columns() - 1).size();
  std::string text;
  for (std::size_t letter = 0; letter < letters; ++letter) {
    std::string line(digits, ' ');
    for (int column = 0; column < board.columns(); ++column) {
      line += {' ', fmt::format("{:>{}}", pegs::column_name(column), letters)[letter]};
    }
    add_line(text, line);
  }
  for (int row = 0; row < board.rows(); ++row) {
    std::string line = fmt::format("{:>{}}", row + 1, digits);
    for (int column = 0; column < board.columns(); ++column) {
      line += {' ', kSymbols[static_cast<std::size_t>(board.at({row, column}))]};
    }
    add_line(text, line);
  }
  return text;
}

}  // namespace

std::string render_text(const Problem& problem, const std::optional<Solution>& solution) {
  const std::string summary = caption(problem, solution);
  std::string text = problem.title.empty() ? "" : printable(problem.title) + "\n\n";
  text += draw(problem.board);
  if (solution) {
    pegs::Board board = problem.board;
    std::string walks;
    int number = 0;
    for (const Move& move : *solution) {
      try_move(board, move);
      ++number;
      if (!jumped_hole(move)) walks += fmt::format("  move {}: {}\n", number, to_string(move));
    }
    if (!walks.empty()) text += "\nWalks:\n" + walks;
    text += "\nAt the end:\n" + draw(board);
  }
  return fmt::format("{}\n{}\n", text, summary);
}

}  // namespace gridsmith::pegged
