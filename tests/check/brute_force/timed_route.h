// What each brute force finds: a slack, and one route that has it.
#pragma once

#include "rig.h"

typedef struct {
    Input input;     // what is held from then on
    int tick;        // at which this route makes the change
    int first, last; // of its window
} TimedChange;

typedef struct {
    int slack_ticks;      // 0 if there is no route; a second's worth if it needs no timing
    TimedChange *changes; // the first is what is held at tick 0, and has no window
    int count;
} TimedRoute;

// A window of a second needs no timing.
static inline int untimed_ticks(const Tuning *tuning)
{
    return tuning_ticks(tuning, 1);
}

// Whether world_step takes the route from the start to the goal, with no death.
bool timed_route_wins(const TimedRoute *route, const Level *level, const Tuning *tuning);

void timed_route_print(const TimedRoute *route, const Level *level, const Tuning *tuning);
void timed_route_free(TimedRoute *route);
