gridsmith_library(
  tour
  checker.cpp
  formats/building.cpp
  formats/dimacs.cpp
  formats/grid.cpp
  formats/grid_rows.cpp
  formats/json.cpp
  formats/moving_ai.cpp
  formats/pgm.cpp
  formats/png.cpp
  formats/problem.cpp
  formats/ros.cpp
  formats/solution.cpp
  formats/waypoints.cpp
  problem.cpp)
target_link_libraries(
  gridsmith_tour
  PUBLIC gridsmith::core
  PRIVATE gridsmith::draw nlohmann_json::nlohmann_json PNG::PNG yaml-cpp)
include(search/Search.cmake OPTIONAL)
