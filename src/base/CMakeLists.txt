find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

# core/ knows nothing of the operating system, and is the only part that src/sim can see.
add_library(hangtime_core STATIC core/heap.c)
target_include_directories(hangtime_core PUBLIC core)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hangtime_base STATIC ${sources})
target_include_directories(hangtime_base PUBLIC .)
target_link_libraries(hangtime_base PUBLIC hangtime_core m PRIVATE Iconv::Iconv Threads::Threads)
