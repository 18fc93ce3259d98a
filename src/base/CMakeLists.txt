find_package(Threads REQUIRED)

# core/ knows nothing of the operating system, and is the only part that src/sim can see.
file(GLOB core CONFIGURE_DEPENDS core/*.c)
add_library(hangtime_core STATIC ${core})
target_include_directories(hangtime_core PUBLIC core)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_base STATIC ${sources})
target_include_directories(hangtime_base PUBLIC .)
target_link_libraries(hangtime_base PUBLIC hangtime_core m PRIVATE Threads::Threads)

if(WIN32)
  file(GLOB system CONFIGURE_DEPENDS windows/*.c)
  target_compile_definitions(hangtime_base PRIVATE _WIN32_WINNT=0x0A00)
else()
  file(GLOB system CONFIGURE_DEPENDS posix/*.c)
  find_package(Iconv REQUIRED)
  target_link_libraries(hangtime_base PRIVATE Iconv::Iconv)
endif()
target_sources(hangtime_base PRIVATE ${system})
