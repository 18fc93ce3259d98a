file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_check STATIC ${sources})
target_include_directories(hangtime_check PUBLIC .)
target_link_libraries(hangtime_check PUBLIC hangtime_measure)
