// The `gridsmith` command: reads the command line, runs one verb, and turns errors into words.
#include <fmt/format.h>

#include <exception>
#include <new>

#include "bench_options.hpp"
#include "gridsmith/core/error.hpp"
#include "manual_options.hpp"
#include "pegged_options.hpp"
#include "queens_options.hpp"
#include "robots_options.hpp"
#include "signals.hpp"
#include "solitaire_options.hpp"
#include "studio_options.hpp"
#include "tour_options.hpp"

namespace gridsmith::cli {
namespace {

/// The puzzle or verb that the command line got as far as, and the words that name it.
std::pair<const CLI::App*, std::string> reached(const CLI::App& app) {
  const CLI::App* level = &app;
  std::string words = app.get_name();
  while (!level->get_subcommands().empty()) {
    level = level->get_subcommands().front();
    words += ' ' + level->get_name();
  }
  return {level, words};
}

[[noreturn]] void refuse_usage(const CLI::App& app, std::string complaint) {
  const auto [level, words] = reached(app);
  std::vector<std::string> choices;
  for (const CLI::App* const choice : level->get_subcommands({})) {
    choices.push_back(choice->get_name());
  }
  if (!choices.empty()) {
    const std::vector<std::string> unread = app.remaining(true);
    complaint = fmt::format("{}expected a {}: {}",
                            unread.empty() ? "" : fmt::format("found '{}', ", unread.front()),
                            level == &app || level->get_name() == "bench" ? "puzzle" : "verb",
                            fmt::join(choices, ", "));
  }
  throw InputError(fmt::format("{}; see '{} --help'", complaint, words));
}

ExitCode run(int argc, char** argv) {
  CLI::App app("Solves hard grid puzzles, and proves how good each answer is.", "gridsmith");
  app.set_version_flag("--version", fmt::format("gridsmith {}", version()), "Print the version");
  app.set_help_flag("-h,--help", "Print this help");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.require_subcommand(0, 1);
  Action action;
  add_manual(app, action);
  add_solitaire(app, action);
  add_pegged(app, action);
  add_tour(app, action);
  add_robots(app, action);
  add_queens(app, action);
  add_studio(app, action);
  add_bench(app, action);
  app.footer(
      "Exit codes: 0 an answer, 1 impossible or not valid, 2 bad input, 3 a limit came first.\n\n"
      "Examples:\n"
      "  gridsmith studio\n"
      "  gridsmith solitaire solve --board english --vacate d4 --finish d4 --shortest\n"
      "  gridsmith pegged generate --kind rubble -o board.txt\n"
      "  gridsmith pegged solve board.txt --time 1\n"
      "  gridsmith tour generate --kind rooms | gridsmith tour solve - --time 1\n"
      "  gridsmith queens play\n"
      "  gridsmith bench pegged --time 0.1\n"
      "  gridsmith pegged solve --help");

  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& call) {
    print(fmt::format("{}\n", call.what()));
    return ExitCode::kSuccess;
  } catch (const CLI::CallForHelp&) {
    const auto [level, words] = reached(app);
    const std::size_t last_word = words.rfind(' ');
    print(level->help(last_word == std::string::npos ? "" : words.substr(0, last_word)));
    return ExitCode::kSuccess;
  } catch (const CLI::ParseError& error) {
    refuse_usage(app, error.what());
  }
  if (!action) refuse_usage(app, "");
  return action();
}

ExitCode run_and_report(int argc, char** argv) {
  try {
    survive_failed_writes();
    return run(argc, argv);
  } catch (const InputError& error) {
    print_error(error.what());
    return ExitCode::kBadInput;
  } catch (const std::bad_alloc&) {
    print_error("out of memory; try a lower --memory or fewer --threads");
    return ExitCode::kGaveUp;
  } catch (const std::exception& error) {
    print_error(fmt::format("internal error: {}", error.what()));
    return ExitCode::kFault;
  }
}

}  // namespace
}  // namespace gridsmith::cli

int main(int argc, char** argv) {
  return static_cast<int>(gridsmith::cli::run_and_report(argc, argv));
}
