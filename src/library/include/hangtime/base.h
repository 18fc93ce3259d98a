// Hangtime's simulation, for use in another game. Include <hangtime/sim.h> for all of it.
// Units are pixels and seconds, and y points down.
//
// No argument makes a function abort. One that is NULL, not a number, or out of range is refused:
// the function changes nothing, and returns false, NULL, NaN or zeros. Only running out of memory
// aborts.
//
// There is no global state. Threads may share a level and a tuning that none of them is changing,
// to read them, to check, and to make and step worlds of their own.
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

typedef struct HangtimePoint {
    double x, y;
} HangtimePoint;

typedef struct HangtimeBox {
    double x, y; // the top left corner
    double width, height;
} HangtimeBox;

typedef enum HangtimeDirection {
    HANGTIME_DIRECTION_DOWN,
    HANGTIME_DIRECTION_UP,
    HANGTIME_DIRECTION_LEFT,
    HANGTIME_DIRECTION_RIGHT,
    HANGTIME_DIRECTION_DOWN_LEFT, // only a zone can be diagonal
    HANGTIME_DIRECTION_DOWN_RIGHT,
    HANGTIME_DIRECTION_UP_LEFT,
    HANGTIME_DIRECTION_UP_RIGHT
} HangtimeDirection;

#endif
