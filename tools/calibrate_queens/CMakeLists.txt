add_library(queens_calibration STATIC fit.cpp)
target_include_directories(queens_calibration INTERFACE .)
target_link_libraries(queens_calibration PUBLIC gridsmith::queens fmt::fmt)

add_executable(calibrate_queens main.cpp)
target_link_libraries(calibrate_queens PRIVATE queens_calibration)
set_target_properties(calibrate_queens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
