# LEMON's matching does not compile as C++20.
add_library(gridsmith_matching OBJECT cover/matching.cpp)
target_include_directories(gridsmith_matching PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gridsmith_matching PRIVATE PkgConfig::LEMON)
set_target_properties(gridsmith_matching PROPERTIES CXX_STANDARD 17)

gridsmith_library(
  tour
  checker.cpp
  cover/forest.cpp
  cover/heaviest.cpp
  cover/loop_index.cpp
  cover/quick.cpp
  cover/squares.cpp
  cover/worm.cpp
  first_steps.cpp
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
  graph/atlas.cpp
  graph/blocks.cpp
  graph/network.cpp
  graph/plan.cpp
  methods/balloon.cpp
  methods/circuit.cpp
  methods/farthest.cpp
  methods/genetic.cpp
  methods/methods.cpp
  methods/mowing.cpp
  methods/one_tree.cpp
  methods/ripple.cpp
  methods/scout.cpp
  methods/site.cpp
  methods/spelunker.cpp
  methods/stalker.cpp
  methods/sundew.cpp
  methods/turns.cpp
  methods/warnsdorff.cpp
  narrow/order.cpp
  narrow/regions.cpp
  narrow/table.cpp
  narrow/thin.cpp
  problem.cpp
  proof/connection_cuts.cpp
  proof/counting.cpp
  proof/flow.cpp
  proof/linear_program.cpp
  proof/parity_cuts.cpp
  proof/prover.cpp
  proof/relaxation.cpp
  proof/trial.cpp
  proof/zones.cpp
  render/graph_svg.cpp
  render/map_svg.cpp
  render/scene.cpp
  render/sheet.cpp
  render/text.cpp
  search/annealer.cpp
  search/bounder.cpp
  search/detours.cpp
  search/improver.cpp
  search/scoreboard.cpp
  search/search.cpp
  solve.cpp
  $<TARGET_OBJECTS:gridsmith_matching>)
target_link_libraries(
  gridsmith_tour
  PUBLIC gridsmith::core
  PRIVATE gridsmith::draw nlohmann_json::nlohmann_json PkgConfig::CLP PkgConfig::LEMON PNG::PNG
          yaml-cpp)
