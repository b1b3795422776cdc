foreach(puzzle pegged tour)
  add_executable(bench_${puzzle} ${puzzle}.cpp)
  target_link_libraries(bench_${puzzle} PRIVATE gridsmith::${puzzle} CLI11::CLI11 fmt::fmt)
  target_compile_options(bench_${puzzle} PRIVATE -O0) # it only waits for the library
  set_target_properties(bench_${puzzle} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
target_compile_definitions(bench_tour PRIVATE GRIDSMITH_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")

add_executable(bench_queens queens.cpp)
target_link_libraries(bench_queens PRIVATE queens_calibration)
set_target_properties(bench_queens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_solitaire solitaire.cpp)
target_link_libraries(bench_solitaire PRIVATE gridsmith::solitaire fmt::fmt)
target_compile_options(bench_solitaire PRIVATE -O0)
set_target_properties(bench_solitaire PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_robots robots.cpp)
target_link_libraries(bench_robots PRIVATE gridsmith::robots fmt::fmt)
set_target_properties(bench_robots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
