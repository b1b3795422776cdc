// The command line of `gridsmith tour`. It is a header because CLI11 is slow to compile.
#pragma once

#include <fmt/core.h>

#include <memory>

#include "options.hpp"
#include "tour_verbs.hpp"

namespace gridsmith::cli {

/// All that makes a problem of a file.
inline void add_tour_question(CLI::App& verb, TourArguments& arguments) {
  verb.add_option("--start", arguments.start,
                  "Column, row and floor from 0, or a vertex (default: the entrance)")
      ->type_name("X,Y[,Z]");
  verb.add_option("--end", arguments.end, "A path that ends there, instead of a loop")
      ->type_name("X,Y[,Z]");
  verb.add_flag("--open", arguments.open, "A path that ends anywhere, instead of a loop");
  verb.add_option("--free", arguments.reading.free, "The free cells of a plain grid, such as 0")
      ->type_name("CHARS");
  add_parsed(verb, "--cell", arguments.reading.cell, parse_metres,
             "The side of a cell on a ROS map (default: a pixel)")
      ->type_name("METRES");
}

inline void add_tour_problem(CLI::App& verb, TourArguments& arguments) {
  verb.add_option("FILE", arguments.map, "The map or graph, or - for standard input")
      ->required()
      ->type_name("");
  add_tour_question(verb, arguments);
}

inline void add_tour_recipe(CLI::App& verb, tour::Recipe& recipe) {
  constexpr int kMost = tour::kMostCells;
  verb.add_option("--kind", recipe.kind, "One of those below (default rubble)")->type_name("KIND");
  add_whole(verb, "--floors", recipe.floors, 1, kMost, "Floors (default 10)");
  add_whole(verb, "--rows", recipe.rows, 1, kMost, "Rows (default 25)");
  add_whole(verb, "--columns", recipe.columns, 1, kMost, "Columns (default 45)");
  add_parsed(verb, "--rubble", recipe.rubble, parse_share,
             "Cells blocked at random, as 25% (default 10% for rubble, else none)")
      ->type_name("SHARE");
  add_seed(verb, recipe.seed);
}

inline void add_tour(CLI::App& app, Action& action) {
  CLI::App& puzzle = *app.add_subcommand("tour", "The longest loop or path through a map");
  puzzle.require_subcommand(0, 1);
  puzzle.footer(
      "A map is a building, rows of # and . with an optional entrance E, a Moving AI .map or\n"
      ".3dmap, the YAML file of a ROS map, or a DIMACS graph.\n\n"
      "Examples:\n"
      "  gridsmith tour generate --kind rooms -o rooms.bldg\n"
      "  gridsmith tour solve rooms.bldg --time 1 -o tour.txt\n"
      "  gridsmith tour verify rooms.bldg tour.txt\n"
      "  gridsmith tour render rooms.bldg tour.txt -o tour.svg");

  const auto arguments = std::make_shared<TourArguments>();
  SearchFlags& flags = arguments->flags;
  const auto add_verb = verb_adder(puzzle, action, arguments);
  const auto add_solution = [&](CLI::App& verb) {
    return verb
        .add_option("SOLUTION", arguments->solution, "Steps such as nnesuw, or vertex numbers")
        ->type_name("");
  };

  CLI::App& solve = add_verb("solve", "Find a long tour, and a proved bound", solve_tour);
  add_tour_problem(solve, *arguments);
  solve.add_flag("--waypoints", arguments->waypoints, "Write x,y in the frame of a ROS map");
  add_search_options(solve, flags, fmt::format("{}", tour::kDefaultSeconds));
  add_from(solve, flags);
  add_list_methods(solve, tour::methods());
  add_trace(solve, flags);
  solve.footer(
      "Ctrl-C returns the best answer so far.\n\n"
      "Examples:\n"
      "  gridsmith tour solve rooms.bldg --time 1\n"
      "  gridsmith tour solve den312d.map --start 5,2 --end 62,78 --json\n"
      "  gridsmith tour solve depot.yaml --cell 0.5 --waypoints -o patrol.csv\n"
      "  gridsmith tour solve maze.dimacs --start 1 --open");

  CLI::App& verify = add_verb("verify", "Replay a tour and score it", verify_tour);
  add_tour_problem(verify, *arguments);
  add_solution(verify)->required();
  add_json(verify, flags);
  add_quiet(verify, flags);
  verify.footer(
      "Examples:\n"
      "  gridsmith tour verify rooms.bldg tour.txt\n"
      "  gridsmith tour verify den312d.map path.txt --start 5,2 --end 62,78");

  CLI::App& generate = add_verb("generate", "Make a building", generate_tour);
  add_tour_recipe(generate, arguments->recipe);
  add_output(generate, flags, "Write the building there");
  add_quiet(generate, flags);
  generate.footer(list_kinds(tour::kinds()) +
                  "\nExamples:\n"
                  "  gridsmith tour generate --kind necklace --seed 7\n"
                  "  gridsmith tour generate --rubble 25% --floors 40 --rows 151 --columns 181");

  CLI::App& render = add_verb("render", "Draw a map, and a tour on it", render_tour);
  add_tour_problem(render, *arguments);
  add_solution(render);
  add_output(render, flags, "Write an SVG picture there (text if it ends in .txt)");
  add_quiet(render, flags);
  render.footer(
      "Examples:\n"
      "  gridsmith tour render rooms.bldg\n"
      "  gridsmith tour render rooms.bldg tour.txt -o tour.svg");
}

}  // namespace gridsmith::cli
