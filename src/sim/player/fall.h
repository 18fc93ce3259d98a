// The assists that shape an arc. Each one only changes how strong gravity is, or the top speed of
// the fall; step.c applies the result. With neutral tuning that is world.gravity, with no limit.
#pragma once

#include "player.h"

Fall fall_choose(Player *player, Intent intent, const StepContext *context);

// Whether letting go of jump now would change the arc.
bool fall_minds_release(const Player *player, const Tuning *tuning);

// Whether falling straight down would bring the player safely to a floor in so many ticks. It is
// an estimate, to be asked again on each.
bool fall_lands_within(const Player *player, int ticks, const StepContext *context);
