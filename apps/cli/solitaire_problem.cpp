#include "solitaire_problem.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "gridsmith/core/unicode.hpp"
#include "io.hpp"

namespace gridsmith::cli {
namespace {

using solitaire::Lattice;

std::optional<Lattice> chosen_lattice(const Posing& posing) {
  if (posing.lattice.empty()) return std::nullopt;
  if (posing.lattice == "square") return Lattice::kSquare;
  if (posing.lattice == "triangle") return Lattice::kTriangle;
  throw InputError(
      fmt::format("--lattice: found '{}', expected square or triangle", posing.lattice));
}

solitaire::Problem load_board(const std::string& path, const solitaire::Reading& reading) {
  return solitaire::read_problem(read_file(path, solitaire::kMostFileBytes), display_name(path),
                                 reading);
}

pegs::Hole hole_named(const pegs::Board& board, std::string_view option, std::string_view name) {
  const auto hole = pegs::parse_hole(name);
  if (hole && board.at(*hole) != pegs::Cell::kNoHole) return *hole;
  throw InputError(
      fmt::format("{}: found '{}', expected a hole of the board, by its column and row from the "
                  "top left, as d4",
                  option, name));
}

solitaire::Goal goal_drawn(const pegs::Board& board, const pegs::Board& drawn,
                           const std::string& path) {
  for (const pegs::Board* const each : {&board, &drawn}) {
    for (const pegs::Cell cell : {pegs::Cell::kPeg, pegs::Cell::kEmpty}) {
      for (const pegs::Hole hole : each->find(cell)) {
        if (board.at(hole) != pegs::Cell::kNoHole && drawn.at(hole) != pegs::Cell::kNoHole)
          continue;
        throw InputError(
            fmt::format("{}: expected a drawing of the same board, but only the {} has a hole {}",
                        display_name(path), each == &board ? "problem" : "goal", to_string(hole)));
      }
    }
  }
  return {drawn.find(pegs::Cell::kPeg)};
}

}  // namespace

solitaire::Problem pose(const Posing& posing, bool is_quiet) {
  if (posing.file.has_value() == posing.board.has_value()) {
    throw InputError("expected either a FILE or --board NAME");
  }
  solitaire::Reading reading{posing.symbols, chosen_lattice(posing)};
  if (!is_quiet) {
    reading.on_note = [](std::string_view note) {
      std::fputs((printable(note) + '\n').c_str(), stderr);
    };
  }
  if (posing.file && posing.goal) check_inputs(*posing.file, *posing.goal);
  solitaire::Problem problem = posing.file ? load_board(*posing.file, reading)
                                           : solitaire::named_board(posing.board.value_or(""));
  problem.lattice = reading.lattice.value_or(problem.lattice);
  if (posing.diagonal) {
    if (problem.lattice == Lattice::kTriangle)
      throw InputError("--diagonal is for square lattices");
    problem.lattice = Lattice::kDiagonal;
  }

  for (const std::string& name : posing.vacate) {
    problem.board.set(hole_named(problem.board, "--vacate", name), pegs::Cell::kEmpty);
  }
  if (posing.finish) problem.goal = {{hole_named(problem.board, "--finish", *posing.finish)}};
  if (posing.goal) {
    reading.lattice = problem.lattice;
    problem.goal = goal_drawn(problem.board, load_board(*posing.goal, reading).board, *posing.goal);
  }
  return problem;
}

}  // namespace gridsmith::cli
