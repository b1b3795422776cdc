// The same settings and choices give the same game, so each request plays it from the start.
#include "gridsmith/queens/queens.hpp"

#include <fmt/core.h>

#include <array>
#include <sstream>

#include "studio/routes/routes.hpp"

namespace gridsmith::studio {
namespace {

constexpr std::size_t kMostQueensTurns = 1000;
constexpr std::array kPhaseNames{"fixing", "moving", "won", "lost"};

queens::Game new_game(const Form& form) {
  const auto size = form.number("size", queens::kLeastSize, queens::kMostSize);
  queens::Settings settings{
      .size = size.value_or(queens::kUsualSize),
      .mode = queens::read_mode(form.text("mode").value_or("normal")),
      .opponent = queens::read_opponent(form.text("opponent").value_or("squiffy")),
      .seed = seed_in(form)};
  if (!form.has("problem")) return queens::Game(settings);

  const auto& [bytes, name] = form.file("problem");
  const queens::Problem start = queens::read_problem(bytes, name, size);
  settings.size = start.size;
  return queens::Game(settings, start.queens);
}

Json side_json(const queens::Problem& board) {
  const queens::Result way = solve(board);
  Json side = answer_of(to_json(way), to_text(way.solution.value_or(queens::Solution()), way.mode));
  side["queens"] = names_of(board.queens);
  side["attacked"] = names_of(attacked(board));
  side["fixed"] = board.fixed ? Json(to_string(*board.fixed)) : Json();
  return side;
}

}  // namespace

Json play_queens(const Form& form) {
  queens::Game game = new_game(form);
  Json turns = Json::array();
  std::istringstream choices(form.text("choices").value_or(""));
  for (std::string word; choices >> word;) {
    if (turns.size() == kMostQueensTurns) {
      throw InputError(fmt::format("the game has reached the limit of {} turns", kMostQueensTurns));
    }
    // As "a1-c5@40", a choice also says how drunk Squiffy is from then on.
    const std::size_t at = word.find('@');
    if (at != std::string::npos) {
      const auto drunk = parse_number<int>(std::string_view(word).substr(at + 1));
      if (!drunk) form.refuse("choices", "a number after each @");
      game.set_drunk(*drunk);
    }
    game.play(word.substr(0, at));
    const queens::Game::State& now = game.state();
    turns.push_back({{"played", now.played}, {"reply", now.reply}, {"remark", now.remark}});
  }

  const queens::Game::State& state = game.state();
  return {{"size", game.settings().size},
          {"phase", kPhaseNames[static_cast<std::size_t>(state.phase)]},
          {"turns", std::move(turns)},
          {"yours", side_json(state.yours)},
          {"theirs", side_json(state.theirs)},
          {"hint", game.hint()},
          {"heat", queens::heat(game.settings().size)}};
}

}  // namespace gridsmith::studio
