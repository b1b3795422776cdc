// The command line of `gridsmith queens`. It is a header because CLI11 is slow to compile.
#pragma once

#include <fmt/core.h>

#include <memory>

#include "options.hpp"
#include "queens_verbs.hpp"

namespace gridsmith::cli {

inline void add_queens(CLI::App& app, Action& action) {
  CLI::App& puzzle = *app.add_subcommand("queens", "The Q8 race to eight peaceful queens");
  puzzle.require_subcommand(0, 1);
  puzzle.footer(
      "Modes:\n"
      "  normal    a move takes one queen to any empty square\n"
      "  columns   one queen in each row and column; a move exchanges two columns\n"
      "  fix-one   as normal, but one queen may never move\n\n"
      "Examples:\n"
      "  gridsmith queens play\n"
      "  gridsmith queens solve a1 b3 c3 d8 e2 f2 g7 h5\n"
      "  gridsmith queens stats --drunk 40\n"
      "  gridsmith queens render --heat");

  const auto arguments = std::make_shared<QueensArguments>();
  SearchFlags& flags = arguments->flags;
  const auto add_verb = [&](const char* name, const char* help, auto run) -> CLI::App& {
    CLI::App& verb = verb_adder(puzzle, action, arguments)(name, help, run);
    verb.add_option("--mode", arguments->mode, "normal (the default), columns or fix-one")
        ->type_name("MODE");
    add_whole(verb, "--size", arguments->size, queens::kLeastSize, queens::kMostSize,
              "Side of the board, 4 to 12 (default 8, or as drawn)");
    return verb;
  };
  const auto add_position = [&](CLI::App& verb, const char* help) {
    return verb.add_option("POSITION", arguments->words, help)->type_name("")->take_all();
  };
  const auto add_fixed = [&](CLI::App& verb) {
    verb.add_option("--fixed", arguments->fixed, "The queen that may not move; implies fix-one")
        ->type_name("SQUARE");
  };
  const auto add_opponent = [&](CLI::App& verb, std::string_view usual) {
    verb.add_option("--opponent", arguments->opponent,
                    fmt::format("perfect or squiffy (default {})", usual))
        ->type_name("NAME");
    add_whole(verb, "--drunk", arguments->drunk, 0, 100,
              fmt::format("How drunk Squiffy is, 0 to 100 (default {})", queens::Settings().drunk))
        ->type_name("PERCENT");
  };

  CLI::App& solve = add_verb("solve", "Find a shortest way to peace", solve_queens);
  add_position(solve, "Squares, a FEN placement, or a file with either or a drawing")->required();
  add_fixed(solve);
  add_search_options(solve, flags, "none");
  solve.footer(
      "Examples:\n"
      "  gridsmith queens solve a1 b3 c3 d8 e2 f2 g7 h5\n"
      "  gridsmith queens solve a1 b3 c3 d8 e2 f2 g7 h5 --fixed c3 --json\n"
      "  gridsmith queens solve 7Q/6Q1/5Q2/4Q3/3Q4/2Q5/1Q6/Q7 --mode columns\n"
      "  gridsmith queens solve board.txt");

  CLI::App& play = add_verb("play", "Race an opponent, with hints and undo", play_queens);
  add_position(play, "Where to start, as for solve (default: at random)");
  add_opponent(play, "squiffy");
  add_whole<std::uint64_t>(play, "--seed", arguments->game_seed, 0,
                           std::numeric_limits<std::uint64_t>::max(),
                           "Play the game of this seed (default: a new one)");
  play.footer(
      "Type moves as a1 c3 or a1-c3, or in columns mode as a:c. Also: hint, undo, help, quit.\n\n"
      "Examples:\n"
      "  gridsmith queens play\n"
      "  gridsmith queens play --size 6 --drunk 70\n"
      "  gridsmith queens play --mode fix-one --opponent perfect");

  CLI::App& stats = add_verb("stats", "Count an opponent's moves over many games", stats_queens);
  add_parsed(stats, "--trials", arguments->trials, parse_count,
             fmt::format("Games to play, as 5000 or 1M (default {})", arguments->trials))
      ->type_name("N");
  add_opponent(stats, "perfect, or squiffy with --drunk");
  add_time(stats, flags, "none");
  add_threads(stats, flags);
  add_seed(stats, flags.seed);
  add_output(stats, flags, "Write the table there");
  add_json(stats, flags);
  add_quiet(stats, flags);
  stats.footer(
      "Ctrl-C reports the games so far.\n\n"
      "Examples:\n"
      "  gridsmith queens stats --trials 1M\n"
      "  gridsmith queens stats --mode columns --opponent squiffy --drunk 50 --json");

  CLI::App& render =
      add_verb("render", "Draw a position, or where the solutions lie", render_queens);
  add_position(render, "As for solve; after a file may come a file of moves");
  add_fixed(render);
  render.add_flag("--solve", arguments->solve, "Also draw a shortest way to peace");
  render.add_flag("--heat", arguments->heat, "Draw the number of solutions through each square");
  add_output(render, flags, "Write an SVG picture there (text if it ends in .txt)");
  add_quiet(render, flags);
  render.footer(
      "Examples:\n"
      "  gridsmith queens render a1 b3 c3 d8 e2 f2 g7 h5 --solve\n"
      "  gridsmith queens render board.txt moves.txt -o way.svg\n"
      "  gridsmith queens render --heat --size 10 -o heat.svg");
}

}  // namespace gridsmith::cli
