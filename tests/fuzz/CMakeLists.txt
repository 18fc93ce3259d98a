# The libFuzzer harnesses: a project of their own, because they need clang. scripts/fuzz builds it.
cmake_minimum_required(VERSION 3.16)
project(hangtime_fuzz LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_definitions(_DEFAULT_SOURCE)
add_compile_options(-O1 -g -ffp-contract=off -fsanitize=fuzzer-no-link ${sanitizers})
add_link_options(-fsanitize=fuzzer ${sanitizers})

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
add_subdirectory(../../src/base base)
add_subdirectory(../../src/sim sim)
add_subdirectory(../../src/formats formats)
add_subdirectory(../../src/maps maps)

foreach(reader map text legend tuning script replay game_replay link baseline)
  add_executable(${reader}_fuzz ${reader}_fuzz.c fuzz.c)
  target_link_libraries(${reader}_fuzz PRIVATE hangtime_maps)
endforeach()

target_sources(legend_fuzz PRIVATE ../../src/engines/godot/godot_legend.c)
target_include_directories(legend_fuzz PRIVATE ../../src/engines)

foreach(reader tmj ldtk)
  add_executable(${reader}_fuzz ${reader}_fuzz.c json_maps.c fuzz.c)
  target_link_libraries(${reader}_fuzz PRIVATE hangtime_maps)
endforeach()

# The protocol's files that do no I/O need only one of the checker's.
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
set(protocol answer_reader game_limits game_output line_buffer request_reader request_writer)
list(TRANSFORM protocol REPLACE ".+" "../../src/engines/protocol/\\0.c")
add_executable(answers_fuzz answers_fuzz.c fuzz.c ${protocol} ../../src/check/black_box/black_box.c)
target_include_directories(answers_fuzz PRIVATE ../../src/check ../../src/engines)
target_link_libraries(answers_fuzz PRIVATE hangtime_formats PkgConfig::JANSSON)
