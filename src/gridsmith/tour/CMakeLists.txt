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
  generate/entrance.cpp
  generate/generate.cpp
  generate/layouts.cpp
  problem.cpp
  render/graph_svg.cpp
  render/map_svg.cpp
  render/scene.cpp
  render/sheet.cpp
  render/text.cpp)
target_link_libraries(
  gridsmith_tour
  PUBLIC gridsmith::core
  PRIVATE gridsmith::draw nlohmann_json::nlohmann_json PNG::PNG yaml-cpp)
include(search/Search.cmake OPTIONAL)
