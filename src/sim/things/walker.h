// A creature that paces its floor, turning at walls and ledges. It never reacts to the player, so
// a stomped walker walks on unseen, and only the player remembers that it is gone.
#pragma once

#include "body.h"

enum { WALKER_SIZE = 14 };

typedef struct {
    Body body;
    Vec from; // its centre before the latest tick
    Box area; // all that it covered in that tick
    Direction down;
    signed char facing;
    bool grounded;
    bool gone; // fell out of the map, or was crushed
} Walker;

Walker walker_start(const WalkerStart *start);
void walker_step(Walker *walker, const WalkerStart *start, const StepContext *context);
