gridsmith_library(
  queens
  caption.cpp
  catalogue.cpp
  checker.cpp
  distance.cpp
  formats.cpp
  game.cpp
  json.cpp
  notation.cpp
  outlook.cpp
  read_diagram.cpp
  remarks.cpp
  render_svg.cpp
  render_text.cpp
  solve.cpp
  squiffy.cpp
  start.cpp
  trials.cpp)
target_link_libraries(
  gridsmith_queens
  PUBLIC gridsmith::core
  PRIVATE gridsmith::draw nlohmann_json::nlohmann_json)
