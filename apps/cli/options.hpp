// The parts of the command line that every puzzle shares.
#pragma once

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "exit_code.hpp"
#include "quantities.hpp"
#include "search_flags.hpp"

namespace gridsmith::cli {

/// What to do once the whole command line has been read.
using Action = std::function<ExitCode()>;

/// Gives `add_verb(name, help, run)`, whose verbs make `run(arguments)` the action.
template <class Arguments>
auto verb_adder(CLI::App& puzzle, Action& action, const std::shared_ptr<Arguments>& arguments) {
  return [&puzzle, &action, arguments](const char* name, const char* help, auto run) -> CLI::App& {
    return *puzzle.add_subcommand(name, help)->callback([&action, arguments, run] {
      action = [arguments, run] { return run(*arguments); };
    });
  };
}

/// For the help of `generate`.
std::string list_kinds(const auto& kinds) {
  std::string list = "Kinds:\n";
  for (const auto& [name, description] : kinds) {
    list += fmt::format("  {:<10}{}\n", name, description);
  }
  return list;
}

/// Adds an option whose text is read by `parse(name, text)`. CLI11's own conversions would take
/// -1 for a huge number and 010 for eight.
template <class Value>
CLI::Option* add_parsed(CLI::App& app, const std::string& name, Value& value, auto parse,
                        const std::string& help) {
  return app.add_option_function<std::string>(
      name, [name, &value, parse](const std::string& text) { value = parse(name, text); }, help);
}

/// `value` is an Integer, or an optional one.
template <class Integer>
CLI::Option* add_whole(CLI::App& app, const std::string& name, auto& value, Integer least,
                       Integer most, const std::string& help) {
  const auto parse = [=](std::string_view option, std::string_view text) {
    return static_cast<Integer>(parse_whole(option, text, least, most));
  };
  return add_parsed(app, name, value, parse, help)->type_name("N");
}

inline void add_seed(CLI::App& verb, std::uint64_t& seed) {
  add_whole<std::uint64_t>(verb, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                           "Seed of the random choices (default 1)");
}

inline void add_output(CLI::App& verb, SearchFlags& flags, const std::string& help) {
  verb.add_option("-o,--output", flags.output, help)->type_name("FILE");
}

inline void add_json(CLI::App& verb, SearchFlags& flags) {
  verb.add_flag("--json", flags.json, "Print one JSON object instead of text");
}

inline void add_quiet(CLI::App& verb, SearchFlags& flags) {
  verb.add_flag("-q,--quiet", flags.quiet, "Print nothing on standard error but errors");
}

inline void add_time(CLI::App& verb, SearchFlags& flags, const std::string& usual_time) {
  add_parsed(verb, "--time", flags.limits.seconds, parse_seconds,
             "Wall-clock limit (default " + usual_time + ")")
      ->type_name("SECONDS");
}

inline void add_threads(CLI::App& verb, SearchFlags& flags) {
  add_whole(verb, "--threads", flags.limits.threads, 1, Limits::kMostThreads,
            "Threads (default: the cores available)");
}

inline void add_search_options(CLI::App& verb, SearchFlags& flags, const std::string& usual_time) {
  Limits& limits = flags.limits;
  add_time(verb, flags, usual_time);
  add_parsed(verb, "--work", limits.work, parse_count,
             "Repeatable limit in the solver's own steps; lifts the default time")
      ->type_name("N");
  add_threads(verb, flags);
  add_parsed(verb, "--memory", limits.memory, parse_size,
             "Memory limit, as 2G (default: half of what is free)")
      ->type_name("SIZE");
  add_seed(verb, flags.seed);
  verb.add_option("--method", flags.method, "How to search (default auto, the strongest)")
      ->type_name("NAME");
  add_output(verb, flags, "Write the solution there, at each improvement");
  add_json(verb, flags);
  add_quiet(verb, flags);
}

inline void add_from(CLI::App& verb, SearchFlags& flags) {
  verb.add_option("--from", flags.from, "Start from this solution, and never return a worse one")
      ->type_name("SOLUTION");
}

inline void add_list_methods(CLI::App& verb, const std::vector<MethodInfo>& methods) {
  std::string list;
  for (const auto& [name, after, idea] : methods) {
    list += fmt::format("{}{:<12}{}", list.empty() ? "" : "\n", name, idea);
    if (!after.empty()) list += fmt::format("\n{:<12}(after {})", "", after);
  }
  // Like --version, it prints its text and needs no FILE.
  verb.set_version_flag("--list-methods", list, "Describe the methods");
}

/// For the puzzles that have a league.
inline void add_trace(CLI::App& verb, SearchFlags& flags) {
  verb.add_flag("--trace", flags.trace,
                "In place of progress, print a line of JSON at each improvement");
}

}  // namespace gridsmith::cli
