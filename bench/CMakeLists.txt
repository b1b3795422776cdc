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
