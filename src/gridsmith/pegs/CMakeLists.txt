gridsmith_library(pegs board.cpp diagram.cpp notation.cpp)
target_link_libraries(gridsmith_pegs PUBLIC gridsmith::core)
