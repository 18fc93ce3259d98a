// What a bounce off the ground does to a player who runs and jumps. The assists make a jump fall
// harder than it rose, and a bounce would turn that into height, again and again.
#pragma once

#include "player.h"

// Before the move of a player that bounces: `body_limit_fall`, and a note of any fast fall.
Fall rebound_limit_fall(Player *player, Fall fall, const StepContext *context);

// The bounce ends the jump, and the player rises under the gravity that it fell by. `flight` is
// NULL if a platform ran into the player.
void rebound_begin(Player *player, const Flight *flight, const StepContext *context);
