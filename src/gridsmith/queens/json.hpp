// The part of the JSON form that the reader of solutions needs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::queens {

/// The "solution" of a result, as it is written. Throws InputError.
std::vector<std::string> moves_in_json(std::string_view json, std::string_view source);

}  // namespace gridsmith::queens
