add_executable(
  gridsmith
  bench_inputs.cpp
  bench_verbs.cpp
  cluster.cpp
  io.cpp
  main.cpp
  manual/completion.cpp
  manual/man_page.cpp
  manual/markdown.cpp
  manual/topic.cpp
  pegged_verbs.cpp
  progress.cpp
  quantities.cpp
  queens_table.cpp
  queens_verbs.cpp
  reading.cpp
  robots_verbs.cpp
  search_flags.cpp
  signals.cpp
  solitaire_problem.cpp
  solitaire_verbs.cpp
  studio_verb.cpp
  tour_verbs.cpp)
target_link_libraries(
  gridsmith
  PRIVATE gridsmith::league
          gridsmith::pegged
          gridsmith::queens
          gridsmith::robots
          gridsmith::solitaire
          gridsmith::tour
          gridsmith_studio
          CLI11::CLI11
          fmt::fmt
          ${CMAKE_DL_LIBS})
set_target_properties(gridsmith PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Reading the command line takes no time to run, but most of the build to optimise.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_custom_command(
  TARGET gridsmith
  POST_BUILD
  COMMAND gridsmith --manual man > gridsmith.1
  COMMAND gridsmith --manual bash > gridsmith.bash
  BYPRODUCTS gridsmith.1 gridsmith.bash)
