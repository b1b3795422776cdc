// The one JSON form of results and verdicts, which every face shares.
#include "gridsmith/pegged/json.hpp"

#include <fmt/core.h>

#include "gridsmith/core/json.hpp"

namespace gridsmith::pegged {
namespace {

std::optional<Move> parse_move(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto from = pegs::parse_hole(text.substr(0, dash));
  const auto to = pegs::parse_hole(text.substr(dash + 1));
  if (dash == std::string_view::npos || !from || !to) return std::nullopt;
  return Move{*from, *to};
}

}  // namespace

std::string to_json(const Result& result) {
  const bool is_solved = result.solution.has_value();
  const bool is_solvable = result.status != Status::kImpossible;
  Json moves;
  if (result.solution) {
    moves = Json::array();
    for (const Move& move : *result.solution) moves.push_back(to_string(move));
  }
  return Json{
      {"format_version", kFormatVersion},
      {"status", to_string(result.status)},
      {"reason", only_if(!result.reason.empty(), result.reason)},
      {"moves", only_if(is_solved, result.moves)},
      {"walks", only_if(is_solved, result.walks)},
      {"distance", only_if(is_solved, result.distance)},
      {"bound", only_if(is_solvable, result.bound)},
      {"distance_bound", only_if(is_solvable, result.distance_bound)},
      {"method", result.method},
      {"used_fallback", result.used_fallback},
      {"seconds", to_the_millisecond(result.seconds)},
      {"work", result.work},
      {"solution", std::move(moves)},
  }
      .dump();
}

std::string to_json(const Verdict& verdict) {
  return Json{
      {"format_version", kFormatVersion},
      {"valid", verdict.valid},
      {"reason", only_if(!verdict.valid, verdict.reason)},
      {"illegal_move", or_null(verdict.illegal_move)},
      {"moves", verdict.moves},
      {"walks", verdict.walks},
      {"distance", or_null(verdict.distance)},
      {"pegs_left", verdict.pegs_left},
  }
      .dump();
}

Solution solution_in_json(std::string_view json, std::string_view source) {
  const nlohmann::json result = read_result(json, source, kMostMoves, "moves");
  const auto moves = result.find("solution");
  if (moves == result.end() || !moves->is_array()) {
    throw InputError(fmt::format("{}: expected \"solution\" to be a list of moves", source));
  }
  Solution solution;
  for (const nlohmann::json& entry : *moves) {
    const auto move = entry.is_string() ? parse_move(entry.get<std::string>()) : std::nullopt;
    if (!move) {
      throw InputError(fmt::format("{}: move {}: found {:.40}, expected one such as \"d2-d4\"",
                                   source, solution.size() + 1, entry.dump(-1, ' ', true)));
    }
    solution.push_back(*move);
  }
  return solution;
}

}  // namespace gridsmith::pegged
