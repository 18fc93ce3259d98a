# Both libraries show only their hangtime_ functions, so that the short names inside cannot clash
# with a game's own.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_interface OBJECT ${sources})
target_include_directories(hangtime_interface PRIVATE include)
target_compile_definitions(hangtime_interface PRIVATE HANGTIME_BUILDING)
target_link_libraries(hangtime_interface PRIVATE hangtime_engines)
set(headers "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
            "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

add_library(hangtime_library SHARED $<TARGET_OBJECTS:hangtime_interface>)
target_include_directories(hangtime_library PUBLIC ${headers})
target_link_libraries(hangtime_library PRIVATE hangtime_engines)
target_link_options(hangtime_library PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)

# Raise SOVERSION in a release that removes a function, or changes a struct or an enum's values.
set_target_properties(hangtime_library PROPERTIES OUTPUT_NAME hangtime-sim EXPORT_NAME sim
                      SOVERSION 2)

# What the static library needs beside it. The packages are named again for pkg-config below.
set(system_libraries -lm -pthread)
if(Iconv_LIBRARY AND NOT Iconv_LIBRARY MATCHES "/libc\\.[a-z]+$")
  list(APPEND system_libraries -liconv)
endif()

# An archive ignores visibility. So all of the code is linked into one object first, in which the
# hidden names can be made local. That takes ELF's tools; elsewhere there is no static library.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  set(parts hangtime_engines hangtime_maps hangtime_check hangtime_measure hangtime_formats
            hangtime_sim hangtime_base hangtime_core)
  list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER flags INCLUDE REGEX "^-m(32|64|x32)$")
  add_custom_command(OUTPUT hangtime-sim.o VERBATIM COMMAND_EXPAND_LISTS
    DEPENDS hangtime_interface $<TARGET_OBJECTS:hangtime_interface> ${parts}
    COMMAND "${CMAKE_C_COMPILER}" ${flags} -r -nostdlib -Wl,--force-group-allocation -o whole.o
            $<TARGET_OBJECTS:hangtime_interface> ${archives}
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=hangtime_* whole.o hangtime-sim.o)
  add_library(hangtime_static STATIC hangtime-sim.o)
  target_include_directories(hangtime_static INTERFACE ${headers})
  target_link_libraries(hangtime_static INTERFACE ${MAPS_LDFLAGS} ${FORMATS_LDFLAGS}
                        ${system_libraries})
  set_target_properties(hangtime_static PROPERTIES OUTPUT_NAME hangtime-sim EXPORT_NAME sim_static
                        LINKER_LANGUAGE C)
endif()

# Its paths start from the file's own folder, so that the installed tree can be moved.
file(RELATIVE_PATH headers_from_pc
     "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " " private_libraries)
configure_file(hangtime.pc.in "${PROJECT_BINARY_DIR}/hangtime.pc" @ONLY)
