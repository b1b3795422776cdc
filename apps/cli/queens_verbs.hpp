// What `gridsmith queens VERB` does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "exit_code.hpp"
#include "gridsmith/queens/queens.hpp"
#include "search_flags.hpp"

namespace gridsmith::cli {

struct QueensArguments {
  std::vector<std::string> words;  ///< squares, a FEN placement, or the names of files
  std::optional<int> size;
  std::optional<std::string> mode;
  std::optional<std::string> fixed;
  std::optional<std::string> opponent;
  std::optional<int> drunk;
  std::optional<std::uint64_t> game_seed;
  std::uint64_t trials = 100'000;
  bool heat = false;
  bool solve = false;
  SearchFlags flags;
};

ExitCode solve_queens(const QueensArguments& arguments);
ExitCode play_queens(const QueensArguments& arguments);
ExitCode stats_queens(const QueensArguments& arguments);
ExitCode render_queens(const QueensArguments& arguments);

}  // namespace gridsmith::cli
