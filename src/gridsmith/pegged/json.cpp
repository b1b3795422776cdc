// The one JSON form of results and verdicts, which every face shares.
#include "gridsmith/pegged/json.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace gridsmith::pegged {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

Json only_if(bool is_present, Json value) { return is_present ? std::move(value) : Json(); }

Json or_null(const std::optional<int>& value) { return value ? Json(*value) : Json(); }

std::optional<Move> parse_move(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto from = pegs::parse_hole(text.substr(0, dash));
  const auto to = pegs::parse_hole(text.substr(dash + 1));
  if (dash == std::string_view::npos || !from || !to) return std::nullopt;
  return Move{*from, *to};
}

Json parse(std::string_view json, std::string_view source) {
  const auto refuse_depth = [&](int depth, Json::parse_event_t, const Json&) {
    constexpr int kDeepest = 16;
    if (depth > kDeepest)
      throw InputError(fmt::format("{}: the JSON is nested too deeply", source));
    return true;
  };
  try {
    return Json::parse(json, refuse_depth);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();  // "[its code] its words"
    throw InputError(fmt::format("{}: {}", source, message.substr(message.find(' ') + 1, 200)));
  }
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
      {"seconds", std::round(result.seconds * 1000) / 1000},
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
  const Json result = parse(json, source);
  if (result.value("format_version", Json(kFormatVersion)) != kFormatVersion) {
    throw InputError(
        fmt::format("{}: found another \"format_version\", expected {}", source, kFormatVersion));
  }
  const auto moves = result.find("solution");
  if (moves == result.end() || !moves->is_array()) {
    throw InputError(fmt::format("{}: expected \"solution\" to be a list of moves", source));
  }
  Solution solution;
  for (const Json& entry : *moves) {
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
