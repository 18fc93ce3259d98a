// A spiked ball that bounces under gravity in any of eight directions. It is deadly to touch.
#pragma once

#include "flight.h"

typedef struct {
    Body body;

    // The latest tick: where its centre was, how it set out once platforms had moved it, the change
    // of velocity, and the box round everywhere that its centre went.
    Vec from;
    Body launched;
    Stance stance;
    Vec pull;
    Box path;

    bool gone; // fell out of the map, or was crushed
} Ball;

Ball ball_start(const BallStart *start);
void ball_step(Ball *ball, const BallStart *start, const StepContext *context);
