gridsmith_library(
  league
  csv.cpp
  journal.cpp
  json.cpp
  match.cpp
  plot.cpp
  run.cpp
  season.cpp
  standings.cpp
  tables.cpp)
target_link_libraries(
  gridsmith_league
  PUBLIC gridsmith::core
  PRIVATE gridsmith::draw nlohmann_json::nlohmann_json)
target_compile_options(gridsmith_league PRIVATE -O0) # it only waits for other programs
