find_library(CHIPMUNK_LIBRARY chipmunk)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
if(NOT CHIPMUNK_LIBRARY OR NOT CHIPMUNK_INCLUDE_DIR OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  message(STATUS "hangtime-bench needs Linux and Chipmunk2D, so it will not be built")
  return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(hangtime-bench main.c workload.c peer.c ticks.c instructions.c
               loading.c searching.c check_run.c checking.c questions.c black_boxes.c
               random_search.c ../../tests/support/level_black_box.c)
target_include_directories(hangtime-bench PRIVATE ../../tests/support)
target_include_directories(hangtime-bench SYSTEM PRIVATE "${CHIPMUNK_INCLUDE_DIR}")
target_link_libraries(hangtime-bench PRIVATE hangtime_maps hangtime_check PkgConfig::JANSSON
                      "${CHIPMUNK_LIBRARY}")
add_dependencies(hangtime-bench hangtime)

if(HANGTIME_APP)
  pkg_check_modules(BARE_SDL REQUIRED IMPORTED_TARGET sdl2)
  add_executable(bench-bare-window probes/bare_window.c)
  target_link_libraries(bench-bare-window PRIVATE PkgConfig::BARE_SDL)
  add_library(bench-watcher MODULE probes/watcher.c)
  target_compile_definitions(bench-watcher PRIVATE _GNU_SOURCE)
  target_link_libraries(bench-watcher PRIVATE PkgConfig::BARE_SDL ${CMAKE_DL_LIBS})
  set_target_properties(bench-watcher PROPERTIES PREFIX "")

  target_sources(hangtime-bench PRIVATE frames.c launch.c tuner.c)
  target_include_directories(hangtime-bench PRIVATE ../../src/app)
  target_compile_definitions(hangtime-bench PRIVATE HANGTIME_APP)
  target_link_libraries(hangtime-bench PRIVATE hangtime_app PkgConfig::SDL)
  target_link_options(hangtime-bench PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
  add_dependencies(hangtime-bench bench-bare-window bench-watcher)
endif()
