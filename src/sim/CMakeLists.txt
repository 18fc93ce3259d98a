file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_sim STATIC ${sources})
target_include_directories(hangtime_sim PUBLIC .)
target_link_libraries(hangtime_sim PUBLIC hangtime_core m)

# Compiled as one unit, so that small files cost nothing at run time. Static names must differ.
# The linter turns that off, because it needs each file's own command.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(hangtime_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

# Vectors are written an axis at a time. Reading both at once just after that stalls the processor.
target_compile_options(hangtime_sim PRIVATE -fno-tree-vectorize)
