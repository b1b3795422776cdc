// Solves a small problem of each puzzle with the installed library.
#include <exception>
#include <gridsmith/pegged/pegged.hpp>
#include <gridsmith/queens/queens.hpp>
#include <gridsmith/robots/robots.hpp>
#include <gridsmith/solitaire/solitaire.hpp>
#include <gridsmith/tour/tour.hpp>
#include <iostream>

int main() try {
  using namespace gridsmith;
  const auto show = [](const char* puzzle, const auto& result) {
    std::cout << puzzle << ": " << to_string(result.status) << '\n';
  };
  show("pegged", solve(pegged::read_problem("XXOX\nOXXO\n")));
  show("tour", solve(tour::read_problem("E..#\n....\n")));
  show("queens", solve(queens::read_problem("a1 b3 c3 d8 e2 f2 g7 h5")));

  solitaire::Problem triangle = solitaire::named_board("triangle5");
  triangle.board.set({0, 0}, pegs::Cell::kEmpty);
  show("solitaire", solve(triangle, {.aim = solitaire::Aim::kFewestMoves}));

  const robots::Result game = match(robots::generate({.packages = 5}), {{"courier"}});
  std::cout << "robots: " << to_string(game.outcome.ending) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
