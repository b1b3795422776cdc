// The command line of `gridsmith pegged`. It is a header because CLI11 is slow to compile.
#pragma once

#include <fmt/core.h>

#include <memory>

#include "options.hpp"
#include "pegged_verbs.hpp"

namespace gridsmith::cli {

inline void add_pegged(CLI::App& app, Action& action) {
  CLI::App& puzzle = *app.add_subcommand("pegged", "Peg solitaire with walks, in the fewest moves");
  puzzle.require_subcommand(0, 1);
  puzzle.footer(
      "A board is rows of X (peg), O (empty hole) and _ (no hole).\n\n"
      "Examples:\n"
      "  gridsmith pegged generate --kind rubble -o board.txt\n"
      "  gridsmith pegged solve board.txt --time 1 -o moves.txt\n"
      "  gridsmith pegged verify board.txt moves.txt\n"
      "  gridsmith pegged render board.txt moves.txt -o game.svg");

  const auto arguments = std::make_shared<PeggedArguments>();
  SearchFlags& flags = arguments->flags;
  const auto add_verb = verb_adder(puzzle, action, arguments);
  const auto add_board = [&](CLI::App& verb) {
    verb.add_option("FILE", arguments->board, "The board, or - for standard input")
        ->required()
        ->type_name("");
  };
  const auto add_solution = [&](CLI::App& verb) {
    return verb.add_option("SOLUTION", arguments->solution, "Moves such as d2-d4, one a line")
        ->type_name("");
  };

  CLI::App& solve = add_verb("solve", "Find a short solution, and a proved bound", solve_pegged);
  add_board(solve);
  add_search_options(solve, flags, fmt::format("{}", pegged::kDefaultSeconds));
  add_from(solve, flags);
  add_list_methods(solve, pegged::methods());
  add_trace(solve, flags);
  solve.footer(
      "Ctrl-C returns the best answer so far.\n\n"
      "Examples:\n"
      "  gridsmith pegged solve board.txt --time 1\n"
      "  gridsmith pegged solve board.txt --from moves.txt -o moves.txt --time 60\n"
      "  gridsmith pegged generate --kind dense | gridsmith pegged solve - --json");

  CLI::App& verify = add_verb("verify", "Replay a solution and score it", verify_pegged);
  add_board(verify);
  add_solution(verify)->required();
  add_json(verify, flags);
  add_quiet(verify, flags);
  verify.footer(
      "Examples:\n"
      "  gridsmith pegged verify board.txt moves.txt\n"
      "  gridsmith pegged solve board.txt | gridsmith pegged verify board.txt -");

  CLI::App& generate = add_verb("generate", "Make a solvable board", generate_pegged);
  pegged::Recipe& recipe = arguments->recipe;
  generate.add_option("--kind", recipe.kind, "One of those below (default half)")
      ->type_name("KIND");
  add_whole(generate, "--rows", recipe.rows, 1, pegs::Board::kLongestSide, "Rows (default 25)");
  add_whole(generate, "--columns", recipe.columns, 1, pegs::Board::kLongestSide,
            "Columns (default 45)");
  add_seed(generate, recipe.seed);
  add_output(generate, flags, "Write the board there");
  add_quiet(generate, flags);
  generate.footer(list_kinds(pegged::kinds()) +
                  "\nExamples:\n"
                  "  gridsmith pegged generate --kind sparse --seed 7\n"
                  "  gridsmith pegged generate --kind rooms --rows 256 --columns 256 -o big.txt");

  CLI::App& render = add_verb("render", "Draw a board, and play a solution on it", render_pegged);
  add_board(render);
  add_solution(render);
  add_output(render, flags, "Write an SVG picture there (text if it ends in .txt)");
  add_quiet(render, flags);
  render.footer(
      "Examples:\n"
      "  gridsmith pegged render board.txt\n"
      "  gridsmith pegged render board.txt moves.txt -o game.svg");
}

}  // namespace gridsmith::cli
