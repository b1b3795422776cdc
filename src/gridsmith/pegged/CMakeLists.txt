gridsmith_library(
  pegged
  attempts.cpp
  beam/beam.cpp
  beam/book.cpp
  beam/evaluator.cpp
  beam/guide.cpp
  beam/kernels.cpp
  beam/macro.cpp
  beam/network.cpp
  beam/order.cpp
  beam/roads.cpp
  beam/schedule.cpp
  beam/shortlist.cpp
  beam/trail.cpp
  caption.cpp
  checker.cpp
  excerpt.cpp
  fallback.cpp
  formats.cpp
  generate.cpp
  grid.cpp
  json.cpp
  methods/arena.cpp
  methods/energy.cpp
  methods/game.cpp
  methods/genetic.cpp
  methods/goal.cpp
  methods/greedy.cpp
  methods/lookahead.cpp
  methods/methods.cpp
  methods/open_moves.cpp
  methods/pickquick.cpp
  methods/random.cpp
  methods/rules.cpp
  methods/snail.cpp
  methods/whirligig.cpp
  proof/bound.cpp
  proof/exact.cpp
  proof/position_class.cpp
  proof/solvable.cpp
  proof/spanning_tree.cpp
  patch.cpp
  render_svg.cpp
  render_text.cpp
  search.cpp
  solve.cpp)
target_link_libraries(
  gridsmith_pegged
  PUBLIC gridsmith::pegs
  PRIVATE gridsmith::draw hwy::hwy nlohmann_json::nlohmann_json)

# Highway includes this file once for each instruction set.
set_source_files_properties(beam/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
