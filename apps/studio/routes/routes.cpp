#include "studio/routes/routes.hpp"

#include "gridsmith/pegged/pegged.hpp"
#include "gridsmith/robots/robots.hpp"
#include "gridsmith/tour/tour.hpp"

namespace gridsmith::studio {
namespace {

Json menu_of(const auto& kinds) {
  Json menu = Json::object();
  for (const auto& [name, description] : kinds) menu[std::string(name)] = description;
  return menu;
}

}  // namespace

const std::map<std::string_view, std::variant<Question, Search>>& routes() {
  static const std::map<std::string_view, std::variant<Question, Search>> all{
      {"/api/solitaire/open", open_solitaire}, {"/api/solitaire/solve", solve_solitaire},
      {"/api/solitaire/hint", hint_solitaire}, {"/api/pegged/open", open_pegged},
      {"/api/pegged/solve", solve_pegged},     {"/api/tour/open", open_tour},
      {"/api/tour/solve", solve_tour},         {"/api/robots/open", open_robots},
      {"/api/robots/match", match_robots},     {"/api/queens/play", play_queens},
  };
  return all;
}

Json about(const Caps& caps) {
  return {{"version", version()},
          {"most_request_bytes", caps.request_bytes},
          {"most_seconds", caps.seconds},
          {"pegged_kinds", menu_of(pegged::kinds())},
          {"tour_kinds", menu_of(tour::kinds())},
          {"robots_kinds", menu_of(robots::kinds())},
          {"robots_bots", menu_of(robots::bots())}};
}

}  // namespace gridsmith::studio
