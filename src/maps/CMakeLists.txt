pkg_check_modules(MAPS REQUIRED IMPORTED_TARGET expat jansson zlib libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_maps STATIC ${sources})
target_include_directories(hangtime_maps PUBLIC .)
target_link_libraries(hangtime_maps PUBLIC hangtime_formats PRIVATE PkgConfig::MAPS)
