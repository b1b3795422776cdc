// The files of web/, which the build embeds in the program.
#pragma once

#include <map>
#include <string_view>

namespace gridsmith::studio {

/// From a path, as "/index.html", to its content.
using Assets = std::map<std::string_view, std::string_view>;

const Assets& assets();

}  // namespace gridsmith::studio
