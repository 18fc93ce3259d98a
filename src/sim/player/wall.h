// Sliding down walls, and jumping off them.
#pragma once

#include "player.h"

// Slows `fall` if there is a wall on the `side` (-1 or 1; 0 for none) that the player pushes to.
void wall_slide(Player *player, int side, Fall *fall, const StepContext *context);

bool wall_can_jump(const Player *player, const StepContext *context);

// The sideways half of a wall jump.
void wall_push_off(Player *player, const StepContext *context);
