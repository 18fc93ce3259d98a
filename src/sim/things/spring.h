// Springs throw the player at a speed of their own, whatever the jump is tuned to.
#pragma once

#include "player/player.h"

// Returns whether one fired.
bool springs_touch(Player *player, Box swept, const StepContext *context);
