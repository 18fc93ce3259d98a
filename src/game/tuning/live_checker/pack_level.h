// One of the levels that the tuner has checked: its own copy from the file, and a checker of it.
#pragma once

#include "check_request.h"
#include "checker/checker.h"

typedef struct {
    LevelFile file;
    bool loaded;
    CheckerState *checker; // NULL if the level has no goal, or cannot be read

    // What changes are counted from, as `check` counts those of --set. Sliders leave it as it is.
    Tuning before;
    bool before_fails; // so the next tuning that works takes its place
} PackLevel;

// Reads the level and asks about it. If it reads the same as before, what is known of it is kept.
// `legend` may be NULL.
void pack_level_load(PackLevel *level, const char *name, const char *legend, const Folders *folders,
                     const CheckRequest *request);

// Asks about a new tuning. `only_dragged` is whether nothing but that slider has changed it.
void pack_level_ask(PackLevel *level, const CheckRequest *request, bool only_dragged);

// An empty one if it has no checker.
const Report *pack_level_report(const PackLevel *level);

// The place of the first of the other `levels` that the fix is known to break, or 0.
int pack_level_broken_by(const PackLevel *levels, int count, const Fix *fix);

void pack_level_free(PackLevel *level);
