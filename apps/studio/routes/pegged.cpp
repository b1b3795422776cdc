#include "gridsmith/pegged/pegged.hpp"

#include "studio/routes/peg_rows.hpp"
#include "studio/routes/routes.hpp"

namespace gridsmith::studio {
namespace {

pegged::Problem pegged_in(const Form& form) {
  if (const auto kind = form.text("kind")) {
    const pegged::Recipe usual;
    constexpr int kLongest = pegs::Board::kLongestSide;
    return pegged::generate({*kind, form.number("rows", 1, kLongest).value_or(usual.rows),
                             form.number("columns", 1, kLongest).value_or(usual.columns),
                             seed_in(form)});
  }
  const auto& [bytes, name] = form.file("problem");
  return pegged::read_problem(bytes, name);
}

Json pegged_answer(const pegged::Result& result) {
  return answer_of(to_json(result),
                   result.solution ? std::optional(to_text(*result.solution)) : std::nullopt);
}

}  // namespace

Json open_pegged(const Form& form) {
  const pegged::Problem problem = pegged_in(form);
  return {{"title", problem.title}, {"rows", rows_of(problem.board)}};
}

Json solve_pegged(const Form& form, Job& job) {
  pegged::Options options{.seed = seed_in(form)};
  if (const auto from = form.text("from")) options.from = pegged::read_solution(*from, "from");
  const auto on_news = [&](const pegged::Result& best) {
    job.report([best] { return pegged_answer(best); });
  };
  return pegged_answer(
      solve(pegged_in(form), options, job.limits(form, pegged::kDefaultSeconds), on_news));
}

}  // namespace gridsmith::studio
