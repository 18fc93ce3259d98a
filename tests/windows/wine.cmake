# The tests of a Windows build run under Wine, through scripts/test-windows.
target_sources(test_support PRIVATE support/windows/host.c)
set(CMAKE_CROSSCOMPILING_EMULATOR env --ignore-signal=XFSZ wine) # for host_fill_disk

# These drive an X server, or install for Linux. scripts/test-windows tries the window and the zip.
set(left_out "app/(.*/)?(.*_)?window(_test)?|cli/install_test")

# The tests' shell is the host's, so to it the program is a script.
set(program "${CMAKE_CURRENT_BINARY_DIR}/hangtime")
file(GENERATE OUTPUT "${program}" CONTENT "#!/bin/sh\nexec wine '$<TARGET_FILE:hangtime>' \"$@\"\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# Windows looks for a DLL beside the program.
set_target_properties(hangtime_library PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# The code under test is optimised as it ships. The tests' own need not be, and builds sooner.
add_compile_options(-O0)
