add_executable(bench_pegged pegged.cpp)
target_link_libraries(bench_pegged PRIVATE gridsmith::pegged CLI11::CLI11 fmt::fmt)
target_compile_options(bench_pegged PRIVATE -O0) # it only waits for the library
set_target_properties(bench_pegged PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
