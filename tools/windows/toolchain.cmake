# Builds for Windows with Debian's MinGW. scripts/windows.sh points pkg-config at the libraries.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# MinGW's printf and strtod are exact and give the same digits as on Linux; Microsoft's do not.
set(CMAKE_C_FLAGS_INIT "-D__USE_MINGW_ANSI_STDIO -DSDL_MAIN_HANDLED")

# Its isinf and isfinite set off this warning, in a branch that they do not take.
string(APPEND CMAKE_C_FLAGS_INIT " -Wno-float-conversion")

# No DLL but Windows' own is needed, and the stack is as deep as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,0x800000")
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
