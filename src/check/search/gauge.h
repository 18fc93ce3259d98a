// How large things are in one level under one tuning, so that the search suits tiles of 8 px and
// of 128 alike. These only steer it; no verdict rests on them.
#pragma once

#include "timeline.h"

enum { MOST_MOVE_TICKS = 512 };

// Everywhere that a mover goes, and how long it may take to come round again.
typedef struct {
    Box box;
    int32_t cycle_ticks;
} MoverRange;

typedef struct {
    double px;      // the unit of the search: about half the player's width
    Vec half;       // of the player's box
    Vec jump;       // how far and how high the player gets in one go, generously
    int span_ticks; // in mid-air, between two chances to change the input
    MoverRange ranges[MAX_MOVERS];
    int watched_ticks, watch_until; // where gauge_watch has paused
} Gauge;

void gauge_start(Gauge *gauge, const Tuning *tuning);

// Finds the range of what keeps to no track, by watching until none of them has gone anywhere new
// for a while. It pauses often, and is true if it must be called again.
bool gauge_watch(Gauge *gauge, Timeline *timeline, double most_seconds, Budget *budget);
