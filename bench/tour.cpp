// Measures the Tour solver, one run at a time, and prints Markdown tables.
#include "gridsmith/tour/tour.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "isolated.hpp"

namespace gridsmith::bench {
namespace {

namespace fs = std::filesystem;
using tour::Place;

/// Far from the seeds of the buildings that the solver was tuned on.
constexpr std::uint64_t kBuildingSeed = 9001;

struct Settings {
  std::string maps;
  std::string only;
  std::optional<double> seconds;
  std::uint64_t seed = 1;
  int threads = 0;
};

/// One row of a table.
struct Case {
  std::string name;
  double seconds;
  std::function<tour::Problem()> make;
};

/// A question about a map that others have published, and that is not in this repository.
struct Published {
  std::string file;
  double seconds;
  std::optional<Place> start{};
  std::optional<Place> end{};
};

std::vector<Published> published_loops() {
  return {{"warehouse-10-20-10-2-1.map", 10, Place{135, 31}},
          {"den312d.map", 10, Place{32, 40}},
          {"room-64-64-8.map", 10, Place{33, 33}},
          {"random-64-64-20.map", 10, Place{33, 31}},
          {"lak303d.map", 10, Place{97, 97}},
          {"den520d.map", 10, Place{126, 118}},
          {"depot.yaml", 10},
          {"warehouse.yaml", 40},
          {"Simple.3dmap", 40}};
}

std::vector<Published> published_paths() {
  return {{"maze_one.dimacs", 10, Place{1}, Place{1600}},
          {"maze_two.dimacs", 10, Place{1}, Place{1600}},
          {"maze_three.dimacs", 10, Place{1}, Place{1600}},
          {"maze-32-32-2.map", 10, Place{1, 1}, Place{31, 31}},
          {"maze-128-128-2.map", 10, Place{1, 1}, Place{127, 127}},
          {"den312d.map", 10, Place{5, 2}, Place{62, 78}},
          {"room-64-64-8.map", 10, Place{3, 0}, Place{63, 63}},
          {"random-64-64-20.map", 10, Place{0, 0}, Place{63, 63}}};
}

Case example(const std::string& name, double seconds) {
  return {name, seconds, [=] { return tour::load_problem(GRIDSMITH_EXAMPLES "/tour/" + name); }};
}

Case generated(const std::string& kind, int floors, int rows, int columns, double seconds) {
  const tour::Recipe recipe{kind, floors, rows, columns, std::nullopt, kBuildingSeed};
  return {fmt::format("{} {} x {} x {}", kind, floors, rows, columns), seconds,
          [=] { return generate(recipe); }};
}

std::vector<Case> found_cases(const std::vector<Published>& questions, const std::string& folder) {
  std::map<std::string, fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    files.emplace(entry.path().filename(), entry.path());
  }
  std::vector<Case> cases;
  for (const Published& question : questions) {
    const auto file = files.find(question.file);
    if (file == files.end()) {
      fmt::print(stderr, "bench_tour: skipping {}, which is not under {}\n", question.file, folder);
      continue;
    }
    cases.push_back({question.file, question.seconds, [question, path = file->second] {
                       tour::Problem problem = tour::load_problem(path);
                       problem.start = question.start;
                       problem.end = question.end;
                       return problem;
                     }});
  }
  return cases;
}

struct Figures {
  Status status = Status::kUnknown;
  int length = 0;
  int bound = 0;
  int ups = 0;
  int ups_bound = 0;
  double seconds = 0;
};

Figures solve_once(const Case& row, double seconds, const Settings& settings) {
  const tour::Result result =
      solve(row.make(), {.seed = settings.seed}, {.seconds = seconds, .threads = settings.threads});
  return {result.status, result.length, result.bound, result.ups, result.ups_bound, result.seconds};
}

void print_table(std::string_view title, std::vector<Case> cases, const Settings& settings) {
  std::erase_if(cases,
                [&](const Case& row) { return row.name.find(settings.only) == std::string::npos; });
  if (cases.empty()) return;
  fmt::print("\n{}\n\n", title);
  fmt::print(
      "| map | --time | status | length | bound | gap | ups | ups bound | seconds | peak MB |\n"
      "|---|--:|---|--:|--:|--:|--:|--:|--:|--:|\n");
  int total_gap = 0;
  for (const Case& row : cases) {
    const double limit = settings.seconds.value_or(row.seconds);
    const auto [run, megabytes] = run_isolated([&] { return solve_once(row, limit, settings); });
    fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} | {:.2f} | {:.0f} |\n", row.name, limit,
               to_string(run.status), run.length, run.bound, run.bound - run.length, run.ups,
               run.ups_bound, run.seconds, megabytes);
    std::fflush(stdout);
    total_gap += run.bound - run.length;
  }
  fmt::print("| total | | | | | {} | | | | |\n", total_gap);
}

int run(int argc, char** argv) {
  Settings settings;
  CLI::App app("Measures the Tour solver on examples, generated buildings and published maps.");
  app.add_option("MAPS", settings.maps, "A folder with published maps anywhere below it")
      ->check(CLI::ExistingDirectory);
  app.add_option("--only", settings.only, "Only the rows with this in their name");
  app.add_option("--time", settings.seconds, "One time limit for all rows");
  app.add_option("--seed", settings.seed, "Seed of the search")->capture_default_str();
  app.add_option("--threads", settings.threads, "Threads; 0 for all cores")->capture_default_str();
  CLI11_PARSE(app, argc, argv);

  print_table(
      "Example buildings",
      {example("empty.bldg", 1), example("rubble10.bldg", 1), example("rubble25.bldg", 1),
       example("rubble40.bldg", 10), example("maze.bldg", 10), example("necklace.bldg", 10)},
      settings);
  print_table("Generated buildings with doors",
              {generated("rooms", 1, 64, 64, 10), generated("rooms", 9, 25, 45, 10),
               generated("necklace", 1, 65, 65, 10), generated("necklace", 10, 25, 45, 10)},
              settings);
  print_table("Ten times the cells, with 10% rubble",
              {generated("rubble", 19, 70, 82, 40), generated("rubble", 40, 151, 181, 40)},
              settings);
  if (!settings.maps.empty()) {
    print_table("Loops on published maps", found_cases(published_loops(), settings.maps), settings);
    print_table("Paths on published maps", found_cases(published_paths(), settings.maps), settings);
  }
  return 0;
}

}  // namespace
}  // namespace gridsmith::bench

int main(int argc, char** argv) try {
  return gridsmith::bench::run(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_tour: %s\n", error.what());
  return 2;
}
