cmake_minimum_required(VERSION 3.25)
project(sampler LANGUAGES CXX)

find_package(gridsmith 0.1 REQUIRED)

add_executable(sampler sampler.cpp)
target_link_libraries(
  sampler
  PRIVATE gridsmith::pegged
          gridsmith::queens
          gridsmith::robots
          gridsmith::solitaire
          gridsmith::tour)
