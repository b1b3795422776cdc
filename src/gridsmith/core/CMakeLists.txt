gridsmith_library(
  core
  budget.cpp
  drawing.cpp
  fields.cpp
  files.cpp
  json.cpp
  machine.cpp
  pipeline.cpp
  plain_text.cpp
  process.cpp
  search.cpp
  text.cpp
  unicode.cpp
  words.cpp)
target_link_libraries(gridsmith_core PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(gridsmith_core PRIVATE GRIDSMITH_VERSION="${PROJECT_VERSION}")
