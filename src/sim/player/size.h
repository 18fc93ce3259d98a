// The player's size can change during play, by a law or by the tuner.
#pragma once

#include "player.h"

// Gives the player the tuning's size. The feet stay put, and growth waits until there is room.
void size_follow_tuning(Player *player, const StepContext *context);
