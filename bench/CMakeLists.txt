add_executable(bench_pegged pegged.cpp)
target_link_libraries(bench_pegged PRIVATE gridsmith::pegged CLI11::CLI11 fmt::fmt)
target_compile_options(bench_pegged PRIVATE -O0) # it only waits for the library
set_target_properties(bench_pegged PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(bench_queens queens.cpp)
target_link_libraries(bench_queens PRIVATE queens_calibration)
set_target_properties(bench_queens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
