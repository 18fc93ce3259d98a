pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  message(STATUS "cmocka is not installed, so the tests will not be built")
  return()
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
set(program "$<TARGET_FILE:hangtime>")
if(WIN32)
  include(windows/wine.cmake)
else()
  set(left_out "windows/.*")
  target_sources(test_support PRIVATE support/posix/host.c)
endif()
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC hangtime_engines PkgConfig::CMOCKA)
list(JOIN sanitizers " " sanitizer_flags)
target_compile_definitions(test_support PUBLIC $<$<BOOL:${HANGTIME_APP}>:HANGTIME_APP>)
target_compile_definitions(test_support PUBLIC HANGTIME_SANITIZERS="${sanitizer_flags}"
  HANGTIME_CMAKE="${CMAKE_COMMAND}" HANGTIME_BUILD="${PROJECT_BINARY_DIR}"
  HANGTIME_PROGRAM="${program}" HANGTIME_EXECUTABLE="$<TARGET_FILE:hangtime>"
  HANGTIME_SOURCE="${PROJECT_SOURCE_DIR}")

# A game that speaks the line protocol. Its switches are listed in its main.c.
file(GLOB toy_game CONFIGURE_DEPENDS engines/toy_game/*.c)
add_executable(toy_game ${toy_game})
target_link_libraries(toy_game PRIVATE hangtime_base PkgConfig::JANSSON)
target_compile_definitions(test_support PUBLIC HANGTIME_TOY_GAME="$<TARGET_FILE:toy_game>")

add_library(test_game_support STATIC game/support/headless.c)
target_include_directories(test_game_support PUBLIC game/support)
target_link_libraries(test_game_support PUBLIC test_support hangtime_game)

if(HANGTIME_APP)
  file(GLOB app_support CONFIGURE_DEPENDS app/support/*.c)
  list(FILTER app_support EXCLUDE REGEX "/tests/(${left_out})\\.c$")
  add_library(test_app_support STATIC ${app_support})
  target_include_directories(test_app_support PUBLIC app/support ../src/app)
  target_link_libraries(test_app_support PUBLIC test_support hangtime_app PkgConfig::SDL)
endif()

# Every FOLDER/NAME_test.c is a program of its own, and the test FOLDER/NAME.
file(GLOB_RECURSE tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *_test.c)
list(FILTER tests EXCLUDE REGEX "^(${left_out})\\.c$")
foreach(source IN LISTS tests)
  string(REGEX REPLACE "_test\\.c$" "" name "${source}")
  string(REPLACE "/" "_" target "${name}_test")
  set(support test_support)
  if(name MATCHES "^(app|game)/")
    set(support test_${CMAKE_MATCH_1}_support)
  elseif(name MATCHES "^windows/")
    set(support test_game_support)
  endif()
  if(TARGET ${support})
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE ${support})
    add_dependencies(${target} hangtime toy_game)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
  endif()
endforeach()

file(GLOB brute_force CONFIGURE_DEPENDS check/brute_force/*.c)
target_sources(check_slack_brute_force_test PRIVATE ${brute_force})

# The files of these folders form layers: none calls another that, in the end, calls it.
foreach(folder app game check measure)
  if(TARGET hangtime_${folder} AND NOT WIN32)
    add_test(NAME ${folder}/no_circles COMMAND_EXPAND_LISTS
      COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no_circles.sh" $<TARGET_OBJECTS:hangtime_${folder}>)
  endif()
endforeach()

if(TARGET app_killed_window_test)
  add_library(kill_in_save MODULE app/preload/kill_in_save.c)
  target_compile_definitions(kill_in_save PRIVATE _DEFAULT_SOURCE)
  target_compile_definitions(app_killed_window_test PRIVATE
    HANGTIME_KILL_IN_SAVE="$<TARGET_FILE:kill_in_save>")
  add_dependencies(app_killed_window_test kill_in_save)
endif()

include(library/library.cmake)

# The example is Python, so one build is enough to try it with.
if(NOT WIN32 AND NOT HANGTIME_SANITIZE AND HANGTIME_APP)
  add_test(NAME engines/pygame COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/engines/pygame.sh" ${program})
  set_tests_properties(engines/pygame PROPERTIES TIMEOUT 600)
endif()

# sim/pins_bite has a copy of src/sim of its own, which the linker takes before the real one.
set(sim "${PROJECT_SOURCE_DIR}/src/sim")
file(GLOB_RECURSE sim_files CONFIGURE_DEPENDS "${sim}/*.[ch]")
add_custom_command(OUTPUT nudged/all.c DEPENDS sim/nudge.cmake ${sim_files} VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFROM=${sim}" "-DTO=${CMAKE_CURRENT_BINARY_DIR}/nudged"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/sim/nudge.cmake")
add_library(nudged_sim OBJECT nudged/all.c)
target_include_directories(nudged_sim PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/nudged")
target_link_libraries(nudged_sim PRIVATE hangtime_core)
target_compile_options(nudged_sim PRIVATE -O0)
target_link_libraries(sim_pins_bite_test PRIVATE nudged_sim)
