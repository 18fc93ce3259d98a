// Hangtime's simulation, for use in another game. Include <hangtime/sim.h> for all of it.
// Units are pixels and seconds, and y points down. Running out of memory aborts.
#ifndef HANGTIME_BASE_H
#define HANGTIME_BASE_H

#include <stdbool.h>

#ifdef __cplusplus
#define HANGTIME_LINKAGE extern "C"
#else
#define HANGTIME_LINKAGE
#endif

#if defined(_WIN32) && defined(HANGTIME_BUILDING)
#define HANGTIME_API HANGTIME_LINKAGE __declspec(dllexport)
#elif defined(_WIN32)
#define HANGTIME_API HANGTIME_LINKAGE __declspec(dllimport)
#else
#define HANGTIME_API HANGTIME_LINKAGE __attribute__((visibility("default")))
#endif

// Why a call failed, as "file:line: cause". Any function that takes one also takes NULL.
typedef struct HangtimeError {
    char message[512];
} HangtimeError;

#endif
