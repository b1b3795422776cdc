// Small helpers for messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridsmith {

/// "1 walk", "2 walks".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace gridsmith
