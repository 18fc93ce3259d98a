pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_engines STATIC ${sources})
target_include_directories(hangtime_engines PUBLIC .)
target_link_libraries(hangtime_engines PUBLIC hangtime_check hangtime_maps PkgConfig::JANSSON)
