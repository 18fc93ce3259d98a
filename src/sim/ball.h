// A spiked ball that bounces under gravity in any of eight directions. It is deadly to touch.
#pragma once

#include "body.h"

typedef struct {
    Body body;
    Vec previous_position; // so that a fast ball cannot pass through the player unnoticed
    bool gone;             // fell out of the map, or was crushed
} Ball;

Ball ball_start(const BallStart *start);
void ball_step(Ball *ball, const BallStart *start, const Stage *stage);
