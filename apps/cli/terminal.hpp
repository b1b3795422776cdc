// What a stream can show.
#pragma once

#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace gridsmith::cli {

inline std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

inline bool obeys_escapes(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

inline bool wants_colour(int descriptor) {
  return obeys_escapes(descriptor) && environment("NO_COLOR").empty();
}

}  // namespace gridsmith::cli
