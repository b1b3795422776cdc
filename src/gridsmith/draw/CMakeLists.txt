gridsmith_library(draw svg.cpp)
target_link_libraries(gridsmith_draw PUBLIC gridsmith::core fmt::fmt)
