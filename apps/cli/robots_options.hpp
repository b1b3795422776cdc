// The command line of `gridsmith robots`. It is a header because CLI11 is slow to compile.
#pragma once

#include <memory>

#include "options.hpp"
#include "robots_verbs.hpp"

namespace gridsmith::cli {

/// An option that takes one value each time it is given.
inline CLI::Option* add_repeated(CLI::App& verb, const std::string& name,
                                 std::vector<std::string>& values, const std::string& type,
                                 const std::string& help) {
  return verb.add_option(name, values, help)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->allow_extra_args(!name.starts_with('-'))
      ->type_name(type);
}

inline void add_robots_scenario(CLI::App& verb, RobotsArguments& arguments) {
  add_repeated(verb, "FILE", arguments.files, "",
               "A scenario or a replay, or - for standard input");
  add_repeated(verb, "--map", arguments.maps, "FILE", "Or a map of the contest,");
  add_repeated(verb, "--packs", arguments.packs, "FILE", "with its packages");
  add_repeated(verb, "--start", arguments.starts, "X,Y",
               "A start; repeat it for each robot (default 1,1, the south-west corner)");
  add_whole(verb, "--money", arguments.money, 0, robots::kMostAmount,
            "Each robot's money (default 5000)");
  add_whole(verb, "--capacity", arguments.capacity, 0, robots::kMostAmount,
            "The weight that a robot can carry (default 50)");
}

inline void add_robots_game(CLI::App& verb, RobotsArguments& arguments) {
  add_robots_scenario(verb, arguments);
  add_whole(verb, "--timeout", arguments.options.timeout_ms, 1, std::numeric_limits<int>::max(),
            "Time for each command that comes over TCP (default 5000)")
      ->type_name("MS");
  add_whole<std::int64_t>(verb, "--max-turns", arguments.options.max_turns, 0,
                          std::numeric_limits<std::int64_t>::max(),
                          "End a game after so many turns (default: no limit)");
  add_seed(verb, arguments.options.seed);
  add_json(verb, arguments.flags);
  add_quiet(verb, arguments.flags);
}

inline void add_robots_entrants(CLI::App& verb, RobotsArguments& arguments) {
  add_repeated(verb, "--bot", arguments.bots, "BOT",
               "A bot's name, or a command that gets host and port appended; repeat it")
      ->required();
}

inline void add_robots_size(CLI::App& verb, robots::Recipe& recipe) {
  add_whole(verb, "--width", recipe.width, 5, robots::kLongestSide, "Columns (default 41)");
  add_whole(verb, "--height", recipe.height, 5, robots::kLongestSide, "Rows (default 31)");
  add_whole(verb, "--packages", recipe.packages, 1, robots::kMostPackages,
            "Packages (default 120)");
}

inline std::string list_bots() {
  const std::string list = list_kinds(robots::bots());
  return "Bots" + list.substr(list.find(':'));
}

inline void add_robots_games(const auto& add_verb, RobotsArguments& arguments) {
  const auto add_replay = [&](CLI::App& verb) {
    verb.add_option("--replay", arguments.replay, "Write the game there")->type_name("FILE");
  };

  CLI::App& serve = add_verb("serve", "Host a game over TCP", serve_robots);
  add_whole(serve, "--players", arguments.players, 1, robots::kMostRobots,
            "Clients to wait for (default 1)");
  serve.add_option("--host", arguments.address.host, "Address to listen on (default 127.0.0.1)")
      ->type_name("HOST");
  add_whole(serve, "--port", arguments.address.port, 0, 65535,
            "Port, or 0 for any free one (default 20005)");
  add_robots_game(serve, arguments);
  add_replay(serve);
  serve.footer(
      "Examples:\n"
      "  gridsmith robots serve islands.json --players 2 --replay game.json\n"
      "  gridsmith robots serve --map cross.map --packs cross.packs --players 1 --port 0");

  CLI::App& bot = add_verb("bot", "Play a built-in bot on any server", join_robots);
  bot.add_option("HOST", arguments.address.host, "The server")->required()->type_name("");
  add_whole(bot, "PORT", arguments.address.port, 1, 65535, "Its port")->required()->type_name("");
  add_repeated(bot, "--bot", arguments.bots, "NAME", "One of those below (default courier)");
  add_seed(bot, arguments.options.seed);
  add_json(bot, arguments.flags);
  add_quiet(bot, arguments.flags);
  bot.footer(list_bots() +
             "\nExamples:\n"
             "  gridsmith robots bot 127.0.0.1 20005 --bot busy-bee");

  CLI::App& match = add_verb("match", "Play one game between bots", match_robots);
  add_robots_entrants(match, arguments);
  add_robots_game(match, arguments);
  add_replay(match);
  match.footer(
      list_bots() +
      "\nExamples:\n"
      "  gridsmith robots match islands.json --bot courier --bot bully --replay game.json\n"
      "  gridsmith robots match --map cross.map --packs cross.packs --bot 'python3 bot.py'");

  CLI::App& tournament = add_verb("tournament", "Rank bots over many games", rank_robots);
  add_robots_entrants(tournament, arguments);
  add_whole(tournament, "--rounds", arguments.tournament.rounds, 1, 1'000'000,
            "Seeds for each scenario and rotation of the starts (default 5)");
  tournament.add_flag("--duels", arguments.tournament.duels, "Every pair plays apart");
  add_repeated(tournament, "--kind", arguments.kinds, "KIND",
               "Generate scenarios of this kind (default without files: all kinds)");
  add_robots_size(tournament, arguments.recipe);
  add_robots_game(tournament, arguments);
  add_threads(tournament, arguments.flags);
  tournament
      .add_option("--checkpoint", arguments.tournament.checkpoint,
                  "Keep finished games there, and go on from them")
      ->type_name("FILE");
  tournament.add_option("--replays", arguments.replay, "Write every game and log there")
      ->type_name("FOLDER");
  tournament.footer(
      "Ctrl-C gives the standings so far.\n\n"
      "Examples:\n"
      "  gridsmith robots tournament --bot courier --bot busy-bee --bot ./mybot --duels\n"
      "  gridsmith robots tournament a.json b.json --bot bully --bot greedy --checkpoint cup.json");
}

inline void add_robots_files(const auto& add_verb, RobotsArguments& arguments) {
  SearchFlags& flags = arguments.flags;

  CLI::App& verify = add_verb("verify", "Check a replay against the rules", verify_robots);
  add_repeated(verify, "FILE", arguments.files, "", "The replay, or - for standard input")
      ->required()
      ->expected(1)
      ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  add_json(verify, flags);
  add_quiet(verify, flags);
  verify.footer("Examples:\n  gridsmith robots verify game.json");

  CLI::App& generate = add_verb("generate", "Make a scenario", generate_robots);
  generate.add_option("--kind", arguments.recipe.kind, "One of those below (default open)")
      ->type_name("KIND");
  add_robots_size(generate, arguments.recipe);
  add_whole(generate, "--players", arguments.recipe.players, 1, robots::kMostRobots,
            "Starts (default 8)");
  add_seed(generate, arguments.recipe.seed);
  add_output(generate, flags, "Write the scenario there");
  add_repeated(generate, "--map", arguments.maps, "FILE", "Or write a map of the contest there,");
  add_repeated(generate, "--packs", arguments.packs, "FILE", "and its packages there");
  add_quiet(generate, flags);
  generate.footer(list_kinds(robots::kinds()) +
                  "\nExamples:\n"
                  "  gridsmith robots generate --kind islands --seed 7 -o islands.json\n"
                  "  gridsmith robots generate --kind maze --map maze.map --packs maze.packs");

  CLI::App& render = add_verb("render", "Draw a replay or a scenario", render_robots);
  add_robots_scenario(render, arguments);
  add_whole<std::int64_t>(render, "--turn", arguments.turn, 0,
                          std::numeric_limits<std::int64_t>::max(),
                          "Draw the position after this turn");
  render.add_flag("--play", arguments.play, "Play the game in the terminal");
  add_whole(render, "--speed", arguments.turns_a_second, 1, 1000, "Turns a second (default 15)");
  add_output(render, flags, "Write an animated SVG picture there (text if it ends in .txt)");
  add_quiet(render, flags);
  render.footer(
      "Examples:\n"
      "  gridsmith robots render game.json --play\n"
      "  gridsmith robots render game.json -o game.svg");
}

inline void add_robots(CLI::App& app, Action& action) {
  CLI::App& puzzle = *app.add_subcommand("robots", "The delivery game of ICFP 2002");
  puzzle.require_subcommand(0, 1);
  puzzle.footer(
      "Examples:\n"
      "  gridsmith robots generate --kind islands -o islands.json\n"
      "  gridsmith robots match islands.json --bot courier --bot busy-bee --replay game.json\n"
      "  gridsmith robots render game.json -o game.svg");
  const auto arguments = std::make_shared<RobotsArguments>();
  const auto add_verb = verb_adder(puzzle, action, arguments);
  add_robots_games(add_verb, *arguments);
  add_robots_files(add_verb, *arguments);
}

}  // namespace gridsmith::cli
