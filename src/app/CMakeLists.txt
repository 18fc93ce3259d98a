pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_image SDL2_mixer)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
if(EMSCRIPTEN) # src/web has its own loop and window
  list(FILTER sources EXCLUDE REGEX "/(launch|desktop)\\.c$")
endif()
add_library(hangtime_app STATIC ${sources})
target_include_directories(hangtime_app PUBLIC public PRIVATE .)
target_link_libraries(hangtime_app PUBLIC hangtime_game PRIVATE PkgConfig::SDL)
