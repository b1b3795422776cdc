// The way in to the solver: it checks what goes in, and what comes out.
#include <stdexcept>
#include <utility>

#include "gridsmith/core/budget.hpp"
#include "gridsmith/core/catalogue.hpp"
#include "gridsmith/core/pace.hpp"
#include "gridsmith/tour/graph/atlas.hpp"
#include "gridsmith/tour/graph/plan.hpp"
#include "gridsmith/tour/methods/turns.hpp"
#include "gridsmith/tour/search/search.hpp"
#include "gridsmith/tour/tour.hpp"

namespace gridsmith::tour {
namespace {

void check_options(const Problem& problem, const Options& options) {
  if (!options.from) return;
  if (const Verdict verdict = verify(problem, *options.from); !verdict.valid) {
    throw InputError("the solution to start from is not valid: " + verdict.reason);
  }
}

Plan plan_for(const Problem& problem, const Atlas& atlas) {
  const Vertex start = problem.start ? atlas.vertex(*problem.start) : kNoVertex;
  const Vertex end = problem.end ? atlas.vertex(*problem.end) : start;
  return plan_tour(atlas.network(), start, problem.open ? kNoVertex : end);
}

std::string why_impossible(const Problem& problem) {
  const bool is_map = std::holds_alternative<Map>(problem.ground);
  if (problem.end && problem.end != problem.start)
    return "no route leads from the start to the end";
  if (problem.start) return is_map ? "the start has no free neighbour" : "the start has no edge";
  return is_map ? "no two free cells are neighbours" : "the graph has no edge";
}

Result result_of(const Problem& problem, const Atlas& atlas, const Scoreboard& board) {
  Solution solution;
  solution.reserve(board.score().length + 1);
  for (const Vertex vertex : board.walk()) solution.push_back(atlas.place(vertex));
  const Verdict verdict = verify(problem, solution);
  if (!verdict.valid) throw std::logic_error("the solver's answer is wrong: " + verdict.reason);
  if (Score{verdict.length, verdict.ups} != board.score()) {
    throw std::logic_error("the solver has miscounted its answer");
  }
  const Score bound = board.bound();
  return {.status = verdict.length == bound.length ? Status::kOptimal : Status::kFeasible,
          .solution = std::move(solution),
          .length = verdict.length,
          .ups = verdict.ups,
          .bound = bound.length,
          .ups_bound = bound.ups};
}

}  // namespace

std::vector<MethodInfo> methods() {
  return list_methods("Covers, annealing and branch and cut, on all threads",
                      entrants::catalogue());
}

Result solve(const Problem& problem, const Options& options, const Limits& limits,
             const Observer& observer) {
  Budget budget(limits, kDefaultSeconds);
  check(problem);
  const entrants::Method* const entrant = find_method(options.method, entrants::catalogue());
  check_options(problem, options);
  const auto stamped = [&](Result result) {
    result.method = options.method;
    result.seconds = budget.elapsed();
    result.work = budget.spent();
    return result;
  };

  const Atlas atlas(problem.ground);
  const Plan plan = plan_for(problem, atlas);
  if (plan.empty())
    return stamped({.status = Status::kImpossible, .reason = why_impossible(problem)});

  Scoreboard board(plan);
  std::optional<entrants::Turns> turns;
  if (entrant != nullptr) turns.emplace(plan, atlas, board);
  const auto best_so_far = [&] {
    Result result = result_of(problem, atlas, board);
    result.used_fallback = turns && turns->used_fallback();
    return stamped(std::move(result));
  };
  if (options.from) {
    std::vector<Vertex> walk;
    for (const Place place : *options.from) walk.push_back(atlas.vertex(place));
    board.record_tour(walk, atlas.network().size());
  }

  std::optional<std::pair<Score, Score>> reported;
  Pace pace;
  const auto report_news = [&] {
    const std::pair news{board.score(), board.bound()};
    if (!observer || news == reported || budget.expired()) return;
    pace.run_if_due([&] {
      observer(best_so_far());
      reported = news;
    });
  };
  report_news();
  if (turns) {
    turns->run(*entrant, budget, options.seed, report_news);
  } else {
    search(board, budget, options.seed, report_news);
  }
  return best_so_far();
}

}  // namespace gridsmith::tour
