#include "gridsmith/pegged/pegged.hpp"

#include "fuzz/targets.hpp"

namespace gridsmith::fuzz {

void pegged_board(std::string_view bytes) {
  const pegged::Problem problem = pegged::read_problem(bytes);
  must_not_refuse([&] {
    demand(pegged::read_problem(to_text(problem)).board == problem.board, "the board changed");
    if (problem.board.rows() * problem.board.columns() > 100) return;
    const auto solution = solve(problem, {}, {.work = 300, .threads = 1}).solution;
    render_text(problem, solution);
    render_svg(problem, solution);
  });
}

void pegged_moves(std::string_view bytes) {
  const pegged::Problem problem = pegged::read_problem("XXOX\nOXXO\n");
  const pegged::Solution moves = pegged::read_solution(bytes);
  must_not_refuse([&] {
    demand(!opens_on_a_board(moves) || pegged::read_solution(pegged::to_text(moves)) == moves,
           "the moves changed");
    const pegged::Verdict verdict = verify(problem, moves);
    to_json(verdict);
    if (!verdict.illegal_move) render_svg(problem, moves);
  });
}

}  // namespace gridsmith::fuzz
