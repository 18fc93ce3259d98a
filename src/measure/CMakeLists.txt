file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_measure STATIC ${sources})
target_include_directories(hangtime_measure PUBLIC .)
target_link_libraries(hangtime_measure PUBLIC hangtime_base hangtime_sim)
