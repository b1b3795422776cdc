// What the JSON forms of all results and verdicts share.
#pragma once

#include <cmath>
#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>
#include <utility>

namespace gridsmith {

/// For writing: its keys keep their order, at the price of a linear search for each.
using Json = nlohmann::ordered_json;

inline constexpr int kFormatVersion = 1;

inline Json only_if(bool is_present, Json value) { return is_present ? std::move(value) : Json(); }

inline Json or_null(const std::optional<int>& value) { return value ? Json(*value) : Json(); }

inline double to_the_millisecond(double seconds) { return std::round(seconds * 1000) / 1000; }

/// Reads the object that `solve --json` wrote. Throws InputError for bad JSON, another version of
/// the format, deep nesting, or lists of more than `most_items` in all, which errors call `items`.
nlohmann::json read_result(std::string_view json, std::string_view source, std::size_t most_items,
                           std::string_view items);

}  // namespace gridsmith
