// The command line of `gridsmith solitaire`. It is a header because CLI11 is slow to compile.
#pragma once

#include <memory>

#include "options.hpp"
#include "solitaire_verbs.hpp"

namespace gridsmith::cli {

inline void add_solitaire_board(CLI::App& verb, Posing& posing) {
  verb.add_option("FILE", posing.file, "The problem, or - for standard input")->type_name("");
  verb.add_option("--board", posing.board,
                  "english, french, diamond41, wiegleb, asymmetric, WxH or triangleN")
      ->type_name("NAME");
  verb.add_flag("--diagonal", posing.diagonal, "Allow diagonal jumps");
  verb.add_option("--symbols", posing.symbols, "What a drawing's characters mean, as X,O,_")
      ->type_name("PEG,EMPTY,NONE");
  verb.add_option("--lattice", posing.lattice, "square, diagonal or triangle")->type_name("NAME");
}

inline void add_solitaire_problem(CLI::App& verb, Posing& posing) {
  add_solitaire_board(verb, posing);
  verb.add_option("--vacate", posing.vacate, "Empty this hole, or these: d4,d5")
      ->type_name("HOLE")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  CLI::Option* const finish =
      verb.add_option("--finish", posing.finish, "End with one peg, here")->type_name("HOLE");
  verb.add_option("--goal", posing.goal, "End with the pattern that is drawn there")
      ->type_name("FILE")
      ->excludes(finish);
}

inline void add_solitaire_searches(const auto& add_verb, SolitaireArguments& arguments) {
  SearchFlags& flags = arguments.flags;
  // These have one method, and their answers are exact, whatever the seed.
  const auto add_exact_search = [&](CLI::App& verb) {
    add_solitaire_problem(verb, arguments.posing);
    add_search_options(verb, flags, "none");
    verb.get_option("--method")->check(CLI::IsMember({"auto"}))->group("");
    verb.get_option("--seed")->group("");
    verb.get_option("--output")->description("Write the answer there");
  };

  CLI::App& solve =
      add_verb("solve", "Find a solution, or prove that there is none", solve_solitaire);
  add_solitaire_problem(solve, arguments.posing);
  CLI::Option* const shortest =
      solve.add_flag("--shortest", arguments.shortest, "The fewest moves, proved");
  solve.add_flag("--fewest-pegs", arguments.fewest_pegs, "The ending with the fewest pegs, proved")
      ->excludes(shortest);
  add_search_options(solve, flags, "none");
  add_list_methods(solve, solitaire::methods());
  solve.footer(
      "Ctrl-C returns the best answer so far.\n\n"
      "Examples:\n"
      "  gridsmith solitaire solve --board english --vacate d4 --finish d4 --shortest\n"
      "  gridsmith solitaire solve --board french --vacate d4 --fewest-pegs\n"
      "  gridsmith solitaire solve board.txt --method csp --json");

  CLI::App& count = add_verb("count", "Count the solutions, or the positions", count_solitaire);
  add_exact_search(count);
  count.add_flag("--census", arguments.census,
                 "Count the positions after each jump, up to symmetry");
  count
      .add_option("--checkpoint", arguments.checkpoint,
                  "Save each level in this folder, and resume from it")
      ->type_name("DIR");
  count.add_flag("--mpi", arguments.mpi, "Share the positions among the ranks that mpirun started");
  count.footer(
      "Examples:\n"
      "  gridsmith solitaire count --board triangle5 --vacate a1\n"
      "  gridsmith solitaire count --board english --vacate d4 --census\n"
      "  mpirun -n 4 gridsmith solitaire count --board french --vacate d4 --census --mpi");

  CLI::App& hint = add_verb("hint", "Tell which jumps still win", hint_solitaire);
  add_exact_search(hint);
  hint.footer("Examples:\n  gridsmith solitaire hint position.txt --finish d4");

  CLI::App& survey =
      add_verb("survey", "Solve every distinct vacancy and finish", survey_solitaire);
  add_solitaire_board(survey, arguments.posing);
  survey.add_flag("--shortest", arguments.shortest, "The fewest moves of each, proved");
  add_search_options(survey, flags, "none");
  survey.get_option("--output")->description("Write the table there");
  survey.footer("Examples:\n  gridsmith solitaire survey --board triangle6 --shortest");
}

inline void add_solitaire(CLI::App& app, Action& action) {
  CLI::App& puzzle = *app.add_subcommand("solitaire", "Peg solitaire on any board");
  puzzle.require_subcommand(0, 1);
  puzzle.footer(
      "A problem is --board NAME --vacate HOLE, or a file: a drawing, a list of holes, PDDL or a\n"
      "Pegs game ID. Holes are named by column and row from the top left, as d4.\n\n"
      "Examples:\n"
      "  gridsmith solitaire solve --board english --vacate d4 --finish d4 -o moves.txt\n"
      "  gridsmith solitaire render --board english --vacate d4 moves.txt -o game.svg\n"
      "  gridsmith solitaire generate --kind french | gridsmith solitaire hint -");

  const auto arguments = std::make_shared<SolitaireArguments>();
  SearchFlags& flags = arguments->flags;
  const auto add_verb = verb_adder(puzzle, action, arguments);
  const auto add_played_problem = [&](CLI::App& verb) {
    add_solitaire_problem(verb, arguments->posing);
    verb.add_option("SOLUTION", arguments->solution, "Moves such as f3-d3-d5, or a planner's plan")
        ->type_name("");
    add_quiet(verb, flags);
  };
  add_solitaire_searches(add_verb, *arguments);

  CLI::App& exporter =
      add_verb("export", "Write the problem for a planner or a SAT solver", export_solitaire);
  add_solitaire_problem(exporter, arguments->posing);
  exporter.add_option("--format", arguments->format, "pddl or cnf")->type_name("NAME")->required();
  add_output(exporter, flags, "Write it there; for pddl this may be a folder");
  exporter
      .add_option("--domain", arguments->domain,
                  "Write the PDDL domain there (default: beside the problem)")
      ->type_name("FILE");
  add_quiet(exporter, flags);
  exporter.footer(
      "Examples:\n"
      "  gridsmith solitaire export board.txt --format pddl -o task.pddl  # and task-domain.pddl\n"
      "  gridsmith solitaire export --board triangle5 --vacate a1 --format cnf | cadical");

  CLI::App& verify = add_verb("verify", "Replay a solution and score it", verify_solitaire);
  add_played_problem(verify);
  add_json(verify, flags);
  verify.footer(
      "Examples:\n"
      "  gridsmith solitaire verify --board english --vacate d4 moves.txt\n"
      "  gridsmith solitaire verify task.pddl sas_plan");

  CLI::App& generate = add_verb("generate", "Make a solvable position", generate_solitaire);
  solitaire::Recipe& recipe = arguments->recipe;
  generate.add_option("--kind,--board", recipe.kind, "The name of a board (default english)")
      ->type_name("NAME");
  add_whole(generate, "--pegs", recipe.pegs, 1, solitaire::kMostHoles,
            "Pegs (default: half the holes)");
  generate.add_flag("--diagonal", recipe.diagonal, "Allow diagonal jumps");
  add_seed(generate, recipe.seed);
  add_output(generate, flags, "Write the position there");
  add_quiet(generate, flags);
  generate.footer(
      "Kinds: english, french, diamond41, wiegleb, asymmetric, WxH and triangleN.\n\n"
      "Examples:\n"
      "  gridsmith solitaire generate --kind triangle6 --pegs 12 --seed 7");

  CLI::App& render =
      add_verb("render", "Draw a problem, and a solution move by move", render_solitaire);
  add_played_problem(render);
  add_output(render, flags, "Write an SVG picture there (text if it ends in .txt)");
  render.footer(
      "Examples:\n"
      "  gridsmith solitaire render --board wiegleb\n"
      "  gridsmith solitaire render board.txt moves.txt -o game.svg");
}

}  // namespace gridsmith::cli
