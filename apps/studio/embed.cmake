# Writes OUTPUT, a C++ file that holds the text of FILES under their paths from ROOT.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ "${file}" text)
  file(RELATIVE_PATH path "${ROOT}" "${file}")
  string(APPEND entries "      {\"/${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()

file(
  WRITE "${OUTPUT}"
  "// Made by embed.cmake.
#include \"studio/assets.hpp\"

namespace gridsmith::studio {

const Assets& assets() {
  static const Assets all{
${entries}  };
  return all;
}

}  // namespace gridsmith::studio
")
