add_subdirectory(core)
add_subdirectory(draw)
add_subdirectory(pegs)
add_subdirectory(pegged)
