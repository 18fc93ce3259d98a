# Windows marks a program as having a console or as having none, so the same code is linked twice.
# Typing `hangtime` finds hangtime.com first, and a double click is for hangtime.exe.
enable_language(RC)
set(icon "${PROJECT_SOURCE_DIR}/assets/icon.png")
set(manifest "${CMAKE_CURRENT_LIST_DIR}/hangtime.manifest")
file(SIZE "${icon}" icon_size)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${icon}")
configure_file("${CMAKE_CURRENT_LIST_DIR}/hangtime.rc.in" hangtime.rc @ONLY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/hangtime.rc" PROPERTIES
                            OBJECT_DEPENDS "${icon};${manifest}")
target_sources(hangtime PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/hangtime.rc")
set_target_properties(hangtime PROPERTIES SUFFIX .com)

add_executable(hangtime_windowed WIN32 $<TARGET_OBJECTS:hangtime>)
get_target_property(libraries hangtime LINK_LIBRARIES)
target_link_libraries(hangtime_windowed PRIVATE ${libraries})
set_target_properties(hangtime_windowed PROPERTIES OUTPUT_NAME hangtime LINKER_LANGUAGE C
                      ARCHIVE_OUTPUT_NAME windowed RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(hangtime_windowed hangtime)
