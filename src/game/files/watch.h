// Notices that files have been saved. Editors and Tiled save by renaming, so it is the path that
// is watched, never an open file.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t seen;    // the stamp last acted on
    uint64_t pending; // the stamp at the last look
    double wait_seconds;
} Watch;

static inline Watch watch_from(uint64_t stamp)
{
    return (Watch){stamp, stamp, 0};
}

// Whether it is time to look at the files again.
static inline bool watch_due(Watch *watch, double elapsed_seconds)
{
    watch->wait_seconds -= elapsed_seconds;
    if (watch->wait_seconds > 0) {
        return false;
    }
    watch->wait_seconds = 0.045;
    return true;
}

// A change counts once two looks agree, so that a file is not read in the middle of being saved.
static inline bool watch_changed(Watch *watch, uint64_t stamp)
{
    bool settled = stamp == watch->pending && stamp != watch->seen;
    watch->pending = stamp;
    watch->seen = settled ? stamp : watch->seen;
    return settled;
}
