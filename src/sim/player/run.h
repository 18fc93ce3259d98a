// Running: steering along the floor, on the ground and in the air.
#pragma once

#include "player.h"

// This tick's change of velocity along the floor.
double run_change(Player *player, Intent intent, const StepContext *context);
