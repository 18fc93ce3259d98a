// What the tuner shows: the checker's reports on all of the levels, in one struct that can be
// copied.
#pragma once

#include "check_request.h"
#include "checker/checker.h"

typedef enum {
    LEVEL_WAITING,
    LEVEL_BEATABLE,
    LEVEL_BROKEN,
    LEVEL_UNSURE,
    LEVEL_NO_GOAL
} LevelVerdict;

typedef struct {
    LevelVerdict verdicts[MOST_VERDICTS]; // the current level's, then its pack's
    const Names *pack;
    Range ranges[MOST_KNOBS][MOST_VERDICTS]; // by Knob, then as `verdicts`
    int verdict_count; // 1 if the level has a tuning of its own, which the pack never uses

    // Of the current level.
    int route_count;
    Vec route[ROUTE_POINTS];
    DistanceField reached; // only its visits
    Vec closest;

    // Of the current level, when it is broken. The fixes are in the checker's order, except that
    // any which breaks another level goes last. Its `breaks` is that level's place in `verdicts`.
    Cause cause;
    Fix fixes[MOST_FIXES];
    int fix_count;
    bool fixes_done;

    bool settled; // there is nothing more to find out
} CheckResults;

// Clears what does not hold for a new request.
void check_results_outdate(CheckResults *results, const CheckRequest *request,
                           const CheckRequest *old);

// The part of a field that is drawn, with a copy of these visits, which may be NULL.
DistanceField reached_copy(const DistanceField *field, const uint32_t *visits);
size_t reached_size(const DistanceField *field); // of its visits, in bytes
