// What `gridsmith bench PUZZLE` does.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "exit_code.hpp"
#include "gridsmith/league/match.hpp"
#include "search_flags.hpp"

namespace gridsmith::cli {

inline constexpr double kBenchSeconds = 1;

struct BenchArguments {
  std::vector<std::string> paths;
  std::vector<std::string> methods;
  std::vector<std::string> entries;  ///< as NAME=COMMAND
  SearchFlags flags;
  int seeds = 1;
  std::optional<double> grace;
  std::optional<std::string> results;
  std::optional<league::Shard> shard;
  std::vector<std::string> outputs;
  bool merge = false;
  bool details = false;
};

/// What a puzzle brings to the league.
struct BenchPuzzle {
  league::Scoring scoring;
  std::vector<MethodInfo> methods;
  /// Of the files in a folder that are inputs.
  std::vector<std::string_view> endings;
  /// Gives all but the path, and for a name only what is to follow the file's.
  std::function<league::Input(const std::string& path)> load;
  /// The name and the text of a generated problem of each kind.
  std::function<std::vector<std::pair<std::string, std::string>>()> generate;
};

/// For `BenchPuzzle::generate`.
auto one_of_each(const auto& kinds, auto recipe) {
  std::vector<std::pair<std::string, std::string>> problems;
  recipe.seed = 9001;  // far from the seeds of the problems that the solvers were tuned on
  for (const auto& kind : kinds) {
    recipe.kind = kind.name;
    problems.emplace_back(kind.name, to_text(generate(recipe)));
  }
  return problems;
}

ExitCode bench(const BenchPuzzle& puzzle, const BenchArguments& arguments);

}  // namespace gridsmith::cli
