// What the checker is asked about a level. The verdict is always wanted, if the level has a goal.
#pragma once

#include "knob.h"
#include "search.h"

typedef struct {
    Tuning tuning;
    SearchLimits limits; // the nodes are for each search, and the deadline is for them all

    // Each may be NULL, and is copied when the question is asked.
    const Script *hint;   // a route to try before any search
    const Tuning *before; // as it was before the change; a key that differs may be the fix

    bool
        explain; // if no route is found, the cause and the fixes; if the slack is too little, fixes
    bool coins;
    bool places; // all that can be reached, and the coins too; the level then needs no goal

    // The middle of each tile that named a coin or a place before some change. They get a harder
    // look before they are called unreached. They are not copied, and must outlast the question.
    const Vec *expected;
    int expected_count;

    // Only if a route is found.
    const TuningKey *margin; // or NULL
    bool traps, slack;
    double least_slack_ms;

    // For a caller that shows sliders, which also gets fixes by the plain controls.
    bool has_sliders;
    double tile_px;  // the plain controls count in tiles
    Knob moved;      // the slider that made the latest change, or NO_KNOB
    bool only_moved; // since the last question, so all that is known along it still holds
} Question;
