# A shared library that shows only its hangtime_ functions, so that the short names inside cannot
# clash with a game's own.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_library SHARED ${sources})
target_include_directories(hangtime_library PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_compile_definitions(hangtime_library PRIVATE HANGTIME_BUILDING)
target_link_libraries(hangtime_library PRIVATE hangtime_maps)
target_link_options(hangtime_library PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
set_target_properties(hangtime_library PROPERTIES OUTPUT_NAME hangtime-sim EXPORT_NAME sim
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
