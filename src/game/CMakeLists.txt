file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_game STATIC ${sources})
target_include_directories(hangtime_game PUBLIC .)
target_link_libraries(hangtime_game PUBLIC hangtime_maps hangtime_check)
