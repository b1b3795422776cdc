find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(
  gridsmith_tests
  cli/bench_test.cpp
  cli/command_test.cpp
  cli/manual_test.cpp
  cli/queens_test.cpp
  cli/solitaire_test.cpp
  cli/robots_test.cpp
  cli/studio_test.cpp
  cli/tour_test.cpp
  core/files_test.cpp
  core/ordinary_files_test.cpp
  core/parts_test.cpp
  core/process_test.cpp
  fuzz/corpus_test.cpp
  league/standings_test.cpp
  pegged/beam_test.cpp
  pegged/formats_test.cpp
  pegged/methods_test.cpp
  pegged/pictures_test.cpp
  pegged/proof_test.cpp
  pegged/rules_test.cpp
  pegged/solve_test.cpp
  pegged/training_test.cpp
  queens/formats_test.cpp
  queens/game_test.cpp
  queens/pictures_test.cpp
  queens/rules_test.cpp
  queens/solve_test.cpp
  queens/squiffy_test.cpp
  solitaire/brute_force_test.cpp
  solitaire/cluster_test.cpp
  solitaire/formats_test.cpp
  solitaire/known_values_test.cpp
  robots/bots_test.cpp
  robots/formats_test.cpp
  robots/network_test.cpp
  robots/rules_test.cpp
  robots/tournament_test.cpp
  studio/guard_test.cpp
  studio/routes_test.cpp
  studio/search_test.cpp
  support/brute_force.cpp
  support/small_solitaires.cpp
  support/small_tours.cpp
  tour/cover_test.cpp
  tour/formats_test.cpp
  tour/generate_test.cpp
  tour/methods_test.cpp
  tour/pictures_test.cpp
  tour/proof_test.cpp
  tour/ros_test.cpp
  tour/rules_test.cpp
  tour/solve_test.cpp)
target_include_directories(gridsmith_tests PRIVATE .)
target_link_libraries(
  gridsmith_tests
  PRIVATE fuzz_targets
          gridsmith::league
          gridsmith::pegged
          gridsmith::solitaire
          gridsmith::robots
          gridsmith::tour
          gridsmith_studio
          pegged_training
          queens_calibration
          GTest::gmock_main
          hwy::hwy
          nlohmann_json::nlohmann_json
          PkgConfig::HTTPLIB
          PNG::PNG)
target_compile_options(gridsmith_tests PRIVATE -O0) # compiling the tests outlasts running them
target_compile_definitions(
  gridsmith_tests PRIVATE GRIDSMITH_PROGRAM_FOLDER="$<TARGET_FILE_DIR:gridsmith>"
                          GRIDSMITH_DOCS="${PROJECT_SOURCE_DIR}/docs"
                          GRIDSMITH_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
                          GRIDSMITH_TESTS="${PROJECT_SOURCE_DIR}/tests")
set_source_files_properties(support/brute_force.cpp support/small_solitaires.cpp
                            support/small_tours.cpp
                            PROPERTIES COMPILE_OPTIONS -O2)

# Each folder is compiled as one.
set_target_properties(gridsmith_tests PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources gridsmith_tests SOURCES)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()

add_dependencies(gridsmith_tests gridsmith)
gtest_discover_tests(gridsmith_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

# scripts/test-packages runs it. Here it meets the compiler's warnings and the linter.
add_library(sampler OBJECT ${PROJECT_SOURCE_DIR}/examples/cmake/sampler.cpp)
target_link_libraries(sampler PRIVATE gridsmith::core)
set_target_properties(sampler PROPERTIES UNITY_BUILD OFF)

if(NOT GRIDSMITH_SANITIZE)
  add_subdirectory(docs)
endif()
