// Moving platforms. A platform's place is a function of time alone; it carries what stands on it,
// pushes what is in its way, and crushes what cannot give way.
#pragma once

#include "body.h"

typedef struct {
    Vec carried; // the velocity of the platform underfoot
    bool crushed;
} Ride;

double route_cycle_seconds(const Route *route);

// How far into its cycle a route is at `time`, in seconds.
double route_cycle_time(const Route *route, double time);

// Everywhere that the platform goes.
Box route_extent(const Route *route);

Platform platform_start(const Route *route);
void platform_step(Platform *platform, const Route *route, double time);

// Gives `body` the effect of the move that every platform made in this tick.
Ride platforms_move_body(Body *body, Direction down, const Stage *stage);
