pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET inih)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_formats STATIC ${sources})
target_include_directories(hangtime_formats PUBLIC .)
target_link_libraries(hangtime_formats PUBLIC hangtime_base hangtime_sim PRIVATE PkgConfig::FORMATS)

file(RELATIVE_PATH assets_from_bin
     "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/hangtime")
target_compile_definitions(hangtime_formats PRIVATE HANGTIME_ASSETS_FROM_BIN="${assets_from_bin}")
