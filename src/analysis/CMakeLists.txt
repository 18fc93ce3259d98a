file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_analysis STATIC ${sources})
target_include_directories(hangtime_analysis PUBLIC .)
target_link_libraries(hangtime_analysis PUBLIC hangtime_base hangtime_sim)
