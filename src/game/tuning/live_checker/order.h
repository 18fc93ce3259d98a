// The order in which the tuner wants its answers. Nothing is queued: each task is chosen afresh
// from what is known, so a new request needs only to forget what it has outdated.
#pragma once

#include "pack_level.h"

typedef struct {
    PackLevel *level; // NULL if there is nothing left to do
    bool must_load;   // otherwise its checker has begun a task
    bool for_sight;   // which matters only while its slider is in sight
    bool fixes_done;  // nothing is left to do for the fixes
} NextTask;

// `levels` are as the request counts them, and the current one must be loaded.
NextTask order_begin_next(PackLevel *levels, const CheckRequest *request);
