// What `gridsmith pegged VERB` does.
#pragma once

#include <optional>
#include <string>

#include "bench_verbs.hpp"
#include "exit_code.hpp"
#include "gridsmith/pegged/pegged.hpp"
#include "search_flags.hpp"

namespace gridsmith::cli {

struct PeggedArguments {
  std::string board;
  std::optional<std::string> solution;
  SearchFlags flags;
  pegged::Recipe recipe;
};

ExitCode solve_pegged(const PeggedArguments& arguments);
ExitCode verify_pegged(const PeggedArguments& arguments);
ExitCode generate_pegged(const PeggedArguments& arguments);
ExitCode render_pegged(const PeggedArguments& arguments);

BenchPuzzle pegged_for_bench();

}  // namespace gridsmith::cli
