cmake_minimum_required(VERSION 3.16)
project(generate LANGUAGES C)

find_package(hangtime 1 REQUIRED)
add_executable(generate generate.c)

# Not every platform has the static library.
if(TARGET hangtime::sim_static)
  target_link_libraries(generate PRIVATE hangtime::sim_static)
else()
  target_link_libraries(generate PRIVATE hangtime::sim)
endif()
