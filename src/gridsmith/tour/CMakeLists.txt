gridsmith_library(tour)
target_link_libraries(gridsmith_tour PUBLIC gridsmith::core)
include(search/Search.cmake OPTIONAL)
