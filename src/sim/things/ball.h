// A spiked ball that bounces under gravity in any of eight directions. It is deadly to touch.
#pragma once

#include "body.h"
#include "step_context.h"

typedef struct {
    Body body;
    Box path;  // of its centre in the latest tick, so that no speed passes through the player
    bool gone; // fell out of the map, or was crushed
} Ball;

Ball ball_start(const BallStart *start);
void ball_step(Ball *ball, const BallStart *start, const StepContext *context);
