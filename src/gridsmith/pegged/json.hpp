// The part of the JSON form that the reader of solutions needs.
#pragma once

#include <string_view>

#include "gridsmith/pegged/pegged.hpp"

namespace gridsmith::pegged {

/// The "solution" of a result. Throws InputError.
Solution solution_in_json(std::string_view json, std::string_view source);

}  // namespace gridsmith::pegged
