// Moving platforms. A platform's place is a function of time alone; it carries what stands on it,
// pushes what is in its way, and crushes what cannot give way.
#pragma once

#include "body.h"

typedef struct {
    Vec carried; // the velocity of the platform underfoot
    bool crushed;
} Ride;

double track_cycle_seconds(const Track *track);

// How far into its cycle a track is at `time`, in seconds.
double track_cycle_time(const Track *track, double time);

// Everywhere that the platform goes.
Box track_extent(const Track *track);

Platform platform_start(const Track *track);
void platform_step(Platform *platform, const Track *track, double time);

// Gives `body` the effect of the move that every platform made in this tick.
Ride platforms_move_body(Body *body, Direction down, const StepContext *context);
