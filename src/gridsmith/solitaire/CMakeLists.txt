gridsmith_library(
  solitaire
  checker.cpp
  cluster/blocks.cpp
  cluster/checkpoint.cpp
  cluster/team.cpp
  count.cpp
  effort.cpp
  formats/cnf.cpp
  formats/diagram.cpp
  formats/json.cpp
  formats/lists.cpp
  formats/pddl_reader.cpp
  formats/pddl_writer.cpp
  formats/problem.cpp
  formats/sketch.cpp
  formats/solution.cpp
  formats/symbols.cpp
  game.cpp
  generate.cpp
  hint.cpp
  lattice.cpp
  levels/kernel.cpp
  memory.cpp
  methods/beam.cpp
  methods/bfida.cpp
  methods/clauses.cpp
  methods/csp.cpp
  methods/exhaustion.cpp
  methods/sat.cpp
  methods/taste.cpp
  named_boards.cpp
  posing.cpp
  proof/dead_ends.cpp
  proof/pagoda.cpp
  proof/refutation.cpp
  proof/regions.cpp
  render/svg.cpp
  render/text.cpp
  solve.cpp
  strategy.cpp
  survey.cpp
  sweep.cpp)
target_include_directories(gridsmith_solitaire SYSTEM PRIVATE ${CADICAL_HEADERS})
target_link_libraries(
  gridsmith_solitaire
  PUBLIC gridsmith::pegs
  PRIVATE gridsmith::draw hwy::hwy hwy::hwy_contrib nlohmann_json::nlohmann_json PkgConfig::CLP
          ZLIB::ZLIB ${CADICAL_LIBRARY})

# Highway includes this file once for each instruction set.
set_source_files_properties(levels/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
