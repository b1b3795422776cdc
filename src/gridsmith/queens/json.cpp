// The one JSON form of results and statistics, which every face shares.
#include "gridsmith/queens/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "gridsmith/queens/queens.hpp"

namespace gridsmith::queens {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

Json only_if(bool is_present, Json value) { return is_present ? std::move(value) : Json(); }

double rounded(double seconds) { return std::round(seconds * 1000) / 1000; }

}  // namespace

std::string to_json(const Result& result) {
  Json moves;
  if (result.solution) {
    moves = Json::array();
    for (const Move& move : *result.solution) moves.push_back(to_string(move, result.mode));
  }
  return Json{
      {"format_version", kFormatVersion},
      {"status", to_string(result.status)},
      {"reason", only_if(!result.reason.empty(), result.reason)},
      {"mode", to_string(result.mode)},
      {"moves", only_if(result.solution.has_value(), moves.size())},
      {"method", result.method},
      {"seconds", rounded(result.seconds)},
      {"work", result.work},
      {"solution", moves},
  }
      .dump();
}

std::string to_json(const Statistics& statistics) {
  const Settings& settings = statistics.settings;
  const bool has_games = statistics.trials > 0;
  Json histogram = Json::object();
  for (const auto& [moves, games] : statistics.histogram) histogram[std::to_string(moves)] = games;
  return Json{
      {"format_version", kFormatVersion},
      {"size", settings.size},
      {"mode", to_string(settings.mode)},
      {"opponent", to_string(settings.opponent)},
      {"drunk", only_if(settings.opponent == Opponent::kSquiffy, settings.drunk)},
      {"seed", settings.seed},
      {"trials", statistics.trials},
      {"mean", only_if(has_games, statistics.mean)},
      {"median", only_if(has_games, statistics.median)},
      {"min", only_if(has_games, statistics.min)},
      {"max", only_if(has_games, statistics.max)},
      {"seconds", rounded(statistics.seconds)},
      {"histogram", std::move(histogram)},
  }
      .dump();
}

std::vector<std::string> moves_in_json(std::string_view json, std::string_view source) {
  // Unlike the ordered kind, this one never copies a value, and so never recurses into it.
  const auto result = nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (result.is_discarded()) throw InputError(fmt::format("{}: the JSON is malformed", source));
  if (result.contains("format_version") && result["format_version"] != kFormatVersion) {
    throw InputError(
        fmt::format("{}: found another \"format_version\", expected {}", source, kFormatVersion));
  }
  const auto moves = result.find("solution");
  if (moves == result.end() || !moves->is_array() ||
      !std::all_of(moves->begin(), moves->end(),
                   [](const auto& move) { return move.is_string(); })) {
    throw InputError(fmt::format("{}: expected \"solution\" to be a list of moves", source));
  }
  return moves->get<std::vector<std::string>>();
}

}  // namespace gridsmith::queens
