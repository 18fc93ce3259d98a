# search/, reach/ and slack/ know a game only as a Model. They are compiled with no path to src/sim
# but these three headers, so they cannot include a Player, a World, a Level or a Tuning.
foreach(header geometry.h input.h script.h)
  file(GENERATE OUTPUT "plain/${header}"
       CONTENT "#include \"${PROJECT_SOURCE_DIR}/src/sim/${header}\"\n")
endforeach()
file(GLOB_RECURSE search CONFIGURE_DEPENDS search/*.c reach/*.c slack/*.c)
add_library(hangtime_search OBJECT ${search})
target_include_directories(hangtime_search PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}/plain")
target_link_libraries(hangtime_search PRIVATE hangtime_base)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${search})
add_library(hangtime_check STATIC ${sources} $<TARGET_OBJECTS:hangtime_search>)
target_include_directories(hangtime_check PUBLIC .)
target_link_libraries(hangtime_check PUBLIC hangtime_measure)
