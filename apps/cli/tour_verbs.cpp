#include "tour_verbs.hpp"

#include <fmt/core.h>

#include "gridsmith/core/wording.hpp"
#include "progress.hpp"
#include "quantities.hpp"
#include "signals.hpp"

namespace gridsmith::cli {
namespace {

tour::Place parse_place(const tour::Problem& problem, std::string_view option,
                        std::string_view text) {
  const bool is_graph = std::holds_alternative<tour::Graph>(problem.ground);
  std::vector<int> numbers =
      is_graph ? parse_tuple(option, text, 1, 1, "the number of a vertex")
               : parse_tuple(option, text, 2, 3, "X,Y or X,Y,Z: column, row and floor, from 0");
  numbers.resize(3);
  return {numbers[0], numbers[1], numbers[2]};
}

struct TourInputs {
  tour::Problem problem;
  std::optional<tour::Solution> solution;
};

TourInputs load_inputs(const TourArguments& arguments, const std::optional<std::string>& solution) {
  if (solution) check_inputs(arguments.map, *solution);
  TourInputs inputs{load_problem(arguments.map, arguments.reading), std::nullopt};
  tour::Problem& problem = inputs.problem;
  if (arguments.start) problem.start = parse_place(problem, "--start", *arguments.start);
  if (arguments.end) problem.end = parse_place(problem, "--end", *arguments.end);
  problem.open = arguments.open;
  check(problem);
  if (solution) {
    inputs.solution = load(*solution, tour::kMostSolutionBytes,
                           [&](std::string_view bytes, std::string_view name) {
                             return read_solution(problem, bytes, name);
                           });
  }
  return inputs;
}

std::string standing(const tour::Result& result) {
  if (!result.solution) return result.reason;
  return fmt::format("{}, {}, bound {}", counted(result.length, "step"), counted(result.ups, "up"),
                     result.bound);
}

}  // namespace

ExitCode solve_tour(const TourArguments& arguments) {
  const SearchFlags& flags = arguments.flags;
  const Output output(flags.output, {arguments.map});
  TourInputs inputs = load_inputs(arguments, flags.from);
  const tour::Problem& problem = inputs.problem;
  const auto written = [&](const tour::Solution& solution) {
    return arguments.waypoints ? to_waypoints(problem, solution) : to_text(problem, solution);
  };
  written({});  // a map that has no waypoints is refused before the search, not after it
  Limits limits = flags.limits;
  limits.interrupt = catch_interrupts();

  Progress progress(limits.started.value_or(Clock::now()), flags.quiet);
  const auto on_news = [&](const tour::Result& best) {
    progress.update(standing(best));
    if (best.solution && output.takes_updates()) output.update(written(*best.solution));
  };
  const tour::Result result =
      solve(problem, {flags.method, flags.seed, std::move(inputs.solution)}, limits, on_news);
  progress.stop();

  deliver(flags, output, result.solution ? std::optional(written(*result.solution)) : std::nullopt,
          [&] { return to_json(problem, result, arguments.waypoints); });
  progress.finish(result.status, standing(result));
  return exit_code(result.status);
}

ExitCode verify_tour(const TourArguments& arguments) {
  const auto [problem, solution] = load_inputs(arguments, arguments.solution);
  const tour::Verdict verdict = solution ? verify(problem, *solution) : tour::Verdict();
  if (arguments.flags.json) {
    print(to_json(verdict) + '\n');
  } else if (verdict.valid) {
    print(fmt::format("valid: {}\n", to_string(verdict)));
  } else {
    print(fmt::format("{}: {}\n", verdict.illegal_step ? "illegal" : "incomplete", verdict.reason));
  }
  return verdict.valid ? ExitCode::kSuccess : ExitCode::kNo;
}

ExitCode generate_tour(const TourArguments& arguments) {
  Output(arguments.flags.output).finish(to_text(generate(arguments.recipe)));
  return ExitCode::kSuccess;
}

ExitCode render_tour(const TourArguments& arguments) {
  const Output output(arguments.flags.output, {arguments.map, arguments.solution.value_or("")});
  const auto [problem, solution] = load_inputs(arguments, arguments.solution);
  output.finish(output.wants_svg() ? render_svg(problem, solution)
                                   : render_text(problem, solution));
  return ExitCode::kSuccess;
}

}  // namespace gridsmith::cli
