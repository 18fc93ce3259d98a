// How large things are in one level under one tuning, and where its movers go. These only steer the
// search; no verdict rests on them.
#pragma once

#include "model.h"
#include "mover_timeline.h"

// Everywhere that a mover goes, and how long it may take to come round again.
typedef struct {
    Box box;
    int32_t cycle_ticks;
} MoverRange;

typedef struct {
    SearchScale search;
    Vec half;           // of the player's box
    Vec jump;           // how far and how high the player gets in one go, generously
    bool has_plain_sky; // nothing over the map changes how the player falls or steers
    MoverRange ranges[MAX_MOVERS];
    int watched_ticks, watch_until; // where scale_watch_movers has paused
} LevelScale;

void scale_start(LevelScale *scale, const Level *level, const Tuning *tuning);

// Finds the range of what keeps to no track, by watching until none of them has gone anywhere new
// for a while. It pauses often, and is true if it must be called again.
bool scale_watch_movers(LevelScale *scale, Timeline *timeline, double most_seconds, Budget *budget);
