foreach(name api check game map monkey player things threads tiles)
  target_link_libraries(library_${name}_test PRIVATE hangtime_library)
endforeach()

# To count allocations, this one has the library's code linked in, with malloc wrapped.
target_link_libraries(library_state_test PRIVATE hangtime_interface)
target_include_directories(library_state_test PRIVATE ../src/library/include)
target_compile_definitions(library_state_test PRIVATE HANGTIME_BUILDING)
target_link_options(library_state_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
if(APPLE) # whose linker cannot wrap
  set_target_properties(library_state_test PROPERTIES EXCLUDE_FROM_ALL ON)
  set_tests_properties(library/state PROPERTIES DISABLED ON)
endif()

if(TARGET cli_install_test)
  target_compile_definitions(cli_install_test PRIVATE
    HANGTIME_CC="${CMAKE_C_COMPILER}" HANGTIME_LIBDIR="${CMAKE_INSTALL_LIBDIR}")
  add_dependencies(cli_install_test hangtime_library)
  if(TARGET hangtime_static)
    add_dependencies(cli_install_test hangtime_static)
  endif()
endif()

# cli/install builds the examples against an installed copy. This lets the linter see them too.
add_library(examples OBJECT EXCLUDE_FROM_ALL ../docs/example/hop.c
            ../docs/example/generate/generate.c)
target_link_libraries(examples PRIVATE hangtime_library)
if(HANGTIME_APP)
  target_sources(examples PRIVATE ../docs/example/dash/dash.c)
  target_link_libraries(examples PRIVATE PkgConfig::SDL)
endif()
