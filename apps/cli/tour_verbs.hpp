// What `gridsmith tour VERB` does.
#pragma once

#include <optional>
#include <string>

#include "bench_verbs.hpp"
#include "exit_code.hpp"
#include "gridsmith/tour/tour.hpp"
#include "search_flags.hpp"

namespace gridsmith::cli {

struct TourArguments {
  std::string map;
  std::optional<std::string> solution;
  tour::Reading reading;
  /// As typed: only the file can tell whether they are cells or vertices.
  std::optional<std::string> start;
  std::optional<std::string> end;
  bool open = false;
  bool waypoints = false;
  SearchFlags flags;
  tour::Recipe recipe;
};

ExitCode solve_tour(const TourArguments& arguments);
ExitCode verify_tour(const TourArguments& arguments);
ExitCode generate_tour(const TourArguments& arguments);
ExitCode render_tour(const TourArguments& arguments);

/// The question is put to every map.
BenchPuzzle tour_for_bench(const TourArguments& question);

}  // namespace gridsmith::cli
