// Where a moving platform is. That is a function of time alone.
#pragma once

#include "level/terrain.h"

double track_cycle_seconds(const Track *track);

// How far into its cycle a track is at `time`, in seconds.
double track_cycle_time(const Track *track, double time);

// Everywhere that the platform goes.
Box track_extent(const Track *track);

Platform platform_start(const Track *track);
void platform_step(Platform *platform, const Track *track, double time);
