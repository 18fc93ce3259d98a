// Corner correction: a head that clips a corner by a few pixels slips round it and keeps rising,
// because the player meant to go past.
#pragma once

#include "flight.h"
#include "player.h"

// After each slice of a flight.
void ceiling_touch(Player *player, Flight *flight, const StepContext *context);
