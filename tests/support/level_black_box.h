// One of our own levels as a black box. It tells only what the protocol lets any game tell, so the
// checker for black boxes can be tried, and timed, on levels whose answers are known.
#pragma once

#include "black_box/black_box.h"
#include "world.h"

typedef struct {
    bool can_save, has_shapes, has_goal_point;
} BlackBoxTraits;

// Its keys are jump.speed, world.gravity and run.speed. The level must outlast it.
BlackBox *level_black_box_new(const Level *level, const Tuning *tuning, BlackBoxTraits traits);
