// Plays a route from the start through world_step itself, a fraction of a millisecond at a time.
#pragma once

#include "search.h"

enum { TICKS_A_SLICE = 128 }; // of a whole world, with its movers

typedef struct {
    const Level *level; // NULL unless it is under way
    const Tuning *tuning;
    Script route; // borrowed
    World world;
    Script played;
    bool leaves_top, has_died;
    Vec *points; // see playback_trace
    int point_count;
    int64_t point_ticks;
} Playback;

void playback_begin(Playback *playback, const Level *level, const Tuning *tuning,
                    const Script *route);

// Has it note the player's centre along the way, at most `room` times, evenly spread.
void playback_trace(Playback *playback, Vec *points, int room);

bool playback_go_on(Playback *playback); // false at the goal, or the end of the route

// Whether it got to the goal. If so, a `result` that is not NULL gets the verdict `beatable`, and
// the route up to there.
bool playback_end(Playback *playback, SearchResult *result);
