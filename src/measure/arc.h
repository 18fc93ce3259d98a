// One jump, found by stepping a copy of a world, so that it meets the real walls.
#pragma once

#include "world.h"

enum { ARC_MOST_POINTS = 256 };

typedef struct {
    bool tap;      // jump is held for one tick, not all the way
    int direction; // -1 or 1 to take off at top speed and keep running; 0 to stand
    double most_seconds;
} ArcRequest;

typedef struct {
    Vec points[ARC_MOST_POINTS]; // the player's feet; a long jump keeps only every few ticks
    int point_count;
    Vec apex;
    double height, distance;       // px, from the take-off
    double time_to_apex, air_time; // s
    bool ended;                    // it came down, died or reached the goal in the time allowed
} Arc;

void arc_trace(Arc *arc, const World *from, const Level *level, const Tuning *tuning,
               ArcRequest request);
