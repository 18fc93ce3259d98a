cmake_minimum_required(VERSION 3.16)
project(hop LANGUAGES C)

find_package(hangtime 1 REQUIRED)
add_executable(hop hop.c)
target_link_libraries(hop PRIVATE hangtime::sim)
