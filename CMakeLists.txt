cmake_minimum_required(VERSION 3.16)
project(hangtime VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "A platformer whose physics you tune while it runs")

option(HANGTIME_APP "Build the game's window, which needs SDL2" ON)
option(HANGTIME_TESTS "Build the tests, if cmocka is installed" ON)
option(HANGTIME_WERROR "Treat warnings as errors" OFF)
option(HANGTIME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_C_VISIBILITY_PRESET hidden)

add_compile_definitions(_DEFAULT_SOURCE $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes
  -Wmissing-prototypes -Wvla -Wno-missing-field-initializers $<$<BOOL:${HANGTIME_WERROR}>:-Werror>
  # Compilers otherwise fuse a multiply and an add on some machines, and replays drift.
  -ffp-contract=off)
# 32-bit x86 otherwise works in the x87's 80-bit registers, which round differently.
include(CheckSymbolExists)
check_symbol_exists(__i386__ "" HANGTIME_X86_32)
if(HANGTIME_X86_32)
  add_compile_options(-msse2 -mfpmath=sse)
endif()
if(HANGTIME_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

# The program finds its assets from its own place. In a build folder that is this link.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/assets" SYMBOLIC)

# Each folder is a target that sees only the headers of those before it.
add_subdirectory(src/base)
add_subdirectory(src/sim)
add_subdirectory(src/formats)
add_subdirectory(src/maps)
add_subdirectory(src/measure)
add_subdirectory(src/check)
add_subdirectory(src/game)
if(HANGTIME_APP)
  add_subdirectory(src/app)
  add_subdirectory(src/web)
endif()
if(EMSCRIPTEN)
  return()
endif()
add_subdirectory(src/engines)
add_subdirectory(src/cli)
add_subdirectory(src/library)
add_subdirectory(tools/bench)
include(assets/packaging/install.cmake)

if(HANGTIME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
