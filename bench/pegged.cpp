// Measures the Pegged solver, one run at a time, and prints Markdown tables.
#include "gridsmith/pegged/pegged.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "gridsmith/core/files.hpp"
#include "gridsmith/core/unicode.hpp"
#include "isolated.hpp"

namespace gridsmith::bench {
namespace {

namespace fs = std::filesystem;

/// Far from the seeds of the boards that the solver was tuned on.
constexpr std::uint64_t kFirstBoardSeed = 9001;

struct Settings {
  std::vector<std::string> paths;
  std::vector<std::string> kinds;
  std::vector<double> times{1, 10};
  int runs = 3;
  int rows = 25;
  int columns = 45;
  int threads = 0;
  bool only_given = false;
};

/// One row of a table. Run N solves board N, or the only one, with seed N.
struct Case {
  std::string name;
  std::vector<pegged::Problem> problems;
};

struct Figures {
  double walks = 0;
  double least_walks = 0;
  double distance = 0;
  double optimal = 0;
  double seconds = 0;
};

Figures solve_once(const pegged::Problem& problem, std::uint64_t seed, const Limits& limits) {
  const pegged::Result result = solve(problem, {.seed = seed}, limits);
  if (!result.solution) throw std::runtime_error(result.reason);
  const auto real = [](int number) { return static_cast<double>(number); };
  return {real(result.walks), real(result.walks - result.moves + result.bound),
          real(result.distance), result.status == Status::kOptimal ? 1.0 : 0.0, result.seconds};
}

void print_table(std::string_view title, const std::vector<Case>& cases, const Settings& settings,
                 double seconds) {
  fmt::print("\n{}, --time {}, mean of {} runs\n\n", title, seconds, settings.runs);
  fmt::print("| board | walks | proved least | distance | optimal | seconds | peak MB |\n");
  fmt::print("|---|--:|--:|--:|--:|--:|--:|\n");
  double total = 0;
  for (const auto& [name, problems] : cases) {
    Figures sum;
    double peak = 0;
    for (int run = 0; run < settings.runs; ++run) {
      const pegged::Problem& problem = problems[run % problems.size()];
      const auto [figures, megabytes] = run_isolated([&] {
        return solve_once(problem, run + 1, {.seconds = seconds, .threads = settings.threads});
      });
      sum = {sum.walks + figures.walks, sum.least_walks + figures.least_walks,
             sum.distance + figures.distance, sum.optimal + figures.optimal,
             sum.seconds + figures.seconds};
      peak = std::max(peak, megabytes);
    }
    const int runs = settings.runs;
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {}/{} | {:.2f} | {:.0f} |\n", printable(name),
               sum.walks / runs, sum.least_walks / runs, sum.distance / runs, sum.optimal, runs,
               sum.seconds / runs, peak);
    std::fflush(stdout);
    total += sum.walks / runs;
  }
  fmt::print("| total | {:.1f} | | | | | |\n", total);
}

std::vector<Case> given_cases(const std::vector<std::string>& paths) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    if (!fs::is_directory(path)) {
      files.emplace_back(path);
      continue;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      if (entry.path().extension() == ".txt") files.push_back(entry.path());
    }
  }
  if (files.empty()) throw InputError("found no .txt files to measure");
  std::ranges::sort(files);
  std::vector<Case> cases;
  for (const fs::path& file : files) {
    const std::string bytes = read_file(file, pegged::kMostProblemBytes);
    cases.push_back({file.stem(), {pegged::read_problem(bytes, file.string())}});
  }
  return cases;
}

std::vector<Case> generated_cases(const Settings& settings) {
  std::vector<Case> cases;
  for (const std::string& kind : settings.kinds) {
    Case& generated = cases.emplace_back(Case{kind, {}});
    for (int run = 0; run < settings.runs; ++run) {
      generated.problems.push_back(
          pegged::generate({kind, settings.rows, settings.columns, kFirstBoardSeed + run}));
    }
  }
  return cases;
}

int run(int argc, char** argv) {
  Settings settings;
  for (const pegged::Kind& kind : pegged::kinds()) settings.kinds.emplace_back(kind.name);
  CLI::App app("Measures the Pegged solver on generated boards, and on any that are given.");
  app.add_option("BOARDS", settings.paths, "Files, or folders of .txt files");
  app.add_flag("--only-given", settings.only_given, "Skip the generated boards");
  app.option_defaults()->always_capture_default()->delimiter(',');
  app.add_option("--kinds", settings.kinds, "Kinds to generate")->allow_extra_args(false);
  app.add_option("--times", settings.times, "Time limits")->allow_extra_args(false);
  app.add_option("--runs", settings.runs, "Runs for each row")->check(CLI::PositiveNumber);
  app.add_option("--rows", settings.rows, "Rows of the generated boards");
  app.add_option("--columns", settings.columns, "Columns of the generated boards");
  app.add_option("--threads", settings.threads, "Threads; 0 for all cores");
  CLI11_PARSE(app, argc, argv);

  const auto measure = [&](std::string_view title, const std::vector<Case>& cases) {
    for (const double seconds : settings.times) print_table(title, cases, settings, seconds);
  };
  if (!settings.paths.empty()) measure("Given boards", given_cases(settings.paths));
  if (!settings.only_given) {
    measure(fmt::format("Generated boards of {} x {}", settings.rows, settings.columns),
            generated_cases(settings));
  }
  return 0;
}

}  // namespace
}  // namespace gridsmith::bench

int main(int argc, char** argv) try {
  return gridsmith::bench::run(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_pegged: %s\n", error.what());
  return 2;
}
