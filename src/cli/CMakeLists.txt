pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
if(HANGTIME_APP)
  list(FILTER sources EXCLUDE REGEX "no_app\\.c$")
endif()
add_executable(hangtime ${sources})
target_include_directories(hangtime PRIVATE . ../app/public)
target_link_libraries(hangtime PRIVATE hangtime_game PkgConfig::JANSSON
                      $<TARGET_NAME_IF_EXISTS:hangtime_app>)
target_compile_definitions(hangtime PRIVATE HANGTIME_VERSION="${PROJECT_VERSION}")
set_target_properties(hangtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
