file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_web OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(hangtime_web PRIVATE ../app)
target_link_libraries(hangtime_web PRIVATE hangtime_app PkgConfig::SDL)
if(NOT EMSCRIPTEN)
  return() # the above is plain C, and is there for clang-tidy
endif()

set(assets "${PROJECT_SOURCE_DIR}/assets")
set(as_module -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH
    -sDYNAMIC_EXECUTION=0 "SHELL:--preload-file '${assets}@/assets'"
    "SHELL:--exclude-file '${assets}/packaging'")
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS "${assets}/*")

# SDL's sound calls these from JavaScript of its own, which the linker does not look into. They are
# in a file because no $ gets through both CMake and make.
set(sdl_needs "${CMAKE_CURRENT_BINARY_DIR}/sdl-needs.json")
file(WRITE "${sdl_needs}" [=[["$autoResumeAudioContext", "$dynCall"]]=])

add_executable(hangtime)
target_link_libraries(hangtime PRIVATE hangtime_web)
target_link_options(hangtime PRIVATE ${as_module} --no-entry
  "SHELL:--js-library '${CMAKE_CURRENT_SOURCE_DIR}/imports.js'"
  -sEXPORTED_RUNTIME_METHODS=ccall,FS -sEXPORTED_FUNCTIONS=_malloc,_free
  "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${sdl_needs}")
set_target_properties(hangtime PROPERTIES
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/imports.js;${asset_files}")

# The commands, for scripts/bench-web to time against the native ones. The site does not have them.
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
file(GLOB_RECURSE commands CONFIGURE_DEPENDS ../cli/*.c)
add_executable(commands EXCLUDE_FROM_ALL ${commands})
target_include_directories(commands PRIVATE ../cli ../app/public)
target_compile_definitions(commands PRIVATE HANGTIME_VERSION="${PROJECT_VERSION}")
target_link_libraries(commands PRIVATE hangtime_game PkgConfig::JANSSON)
target_link_options(commands PRIVATE ${as_module} -sEXPORTED_RUNTIME_METHODS=callMain,ENV)
