// The command line of `gridsmith bench`. It is a header because CLI11 is slow to compile.
#pragma once

#include <fmt/core.h>

#include <memory>

#include "bench_verbs.hpp"
#include "options.hpp"
#include "pegged_verbs.hpp"
#include "tour_options.hpp"

namespace gridsmith::cli {

inline league::Shard parse_shard(std::string_view option, std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw InputError(fmt::format("{}: found '{}', expected I/N, such as 2/8", option, text));
  }
  const auto count = parse_whole(option, text.substr(slash + 1), 1, league::Shard::kMost);
  return {static_cast<int>(parse_whole(option, text.substr(0, slash), 1, count)),
          static_cast<int>(count)};
}

inline void add_league_options(CLI::App& verb, BenchArguments& arguments) {
  SearchFlags& flags = arguments.flags;
  const auto add_list = [&](const char* name, std::vector<std::string>& list, const char* help) {
    return verb.add_option(name, list, help)->take_all()->allow_extra_args(false);
  };
  verb.add_option("FILES", arguments.paths,
                  "Inputs, or folders of them (default: one generated of each kind)")
      ->take_all()
      ->type_name("");
  add_list("--method", arguments.methods, "Methods with commas between, or none (default all)")
      ->delimiter(',')
      ->type_name("NAMES");
  add_list("--entry", arguments.entries,
           "A program of your own: it gets the file's path, and prints its answer")
      ->type_name("NAME=COMMAND");
  add_time(verb, flags, fmt::format("{}, for each run", kBenchSeconds));
  add_parsed(verb, "--grace", arguments.grace, parse_seconds,
             "How long a run may overstay (default 5% of --time, and 0.5)")
      ->type_name("SECONDS");
  add_whole(verb, "--threads", flags.limits.threads, 1, Limits::kMostThreads,
            "Threads for each run (default 1)");
  add_seed(verb, flags.seed);
  add_whole(verb, "--seeds", arguments.seeds, 1, 100'000, "So many seeds from that on (default 1)");
  verb.add_option("--results", arguments.results,
                  "Save each run there, and skip the runs that it already has")
      ->type_name("FILE");
  add_parsed(verb, "--shard", arguments.shard, parse_shard, "Play only share I of N, from 1")
      ->type_name("I/N");
  // CLI11's own `excludes` would say so on every line of the help.
  const auto merge = [&verb, &arguments] {
    for (const char* const other : {"--method", "--entry", "--time", "--grace", "--threads",
                                    "--seed", "--seeds", "--results", "--shard"}) {
      if (verb.count(other) > 0) throw InputError(fmt::format("--merge excludes {}", other));
    }
    arguments.merge = true;
  };
  verb.add_flag_callback("--merge", merge, "Run nothing: FILES are results files to report on");
  verb.add_flag("--details", arguments.details, "A row for each input, with time and memory");
  add_list("-o,--output", arguments.outputs, "Also write a .json, .csv, .svg, .md or .txt file")
      ->type_name("FILE");
  add_json(verb, flags);
  add_quiet(verb, flags);
}

inline void add_bench(CLI::App& app, Action& action) {
  CLI::App& bench = *app.add_subcommand("bench", "A league table of methods and of your programs");
  bench.require_subcommand(0, 1);
  const std::string pegged_examples =
      "  gridsmith bench pegged boards/ --time 1 -o league.svg\n"
      "  gridsmith bench pegged boards/ --method auto,snail --entry 'mine=python3 solver.py'";
  const std::string tour_examples =
      "  gridsmith bench tour maps/ --seeds 5 --shard 2/8 --results part2.jsonl\n"
      "  gridsmith bench tour --merge part*.jsonl -o league.csv";
  bench.footer("Examples:\n" + pegged_examples + '\n' + tour_examples);

  struct Arguments {
    BenchArguments league;
    TourArguments question;
  };
  const auto arguments = std::make_shared<Arguments>();
  const auto add_puzzle = verb_adder(bench, action, arguments);

  CLI::App& pegged = add_puzzle(
      "pegged", "Rank by moves, then by distance",
      [](const Arguments& given) { return cli::bench(pegged_for_bench(), given.league); });
  add_league_options(pegged, arguments->league);
  pegged.footer("Examples:\n" + pegged_examples);

  CLI::App& tour = add_puzzle("tour", "Rank by length, then by ups", [](const Arguments& given) {
    return cli::bench(tour_for_bench(given.question), given.league);
  });
  add_league_options(tour, arguments->league);
  add_tour_question(tour, arguments->question);
  tour.footer("Examples:\n" + tour_examples);
}

}  // namespace gridsmith::cli
