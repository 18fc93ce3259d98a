// Climbing. On a ladder there is no gravity, and the arrows set the speed.
#pragma once

#include "player.h"

// Whether the player's middle is on a ladder, or stands on the top of one.
bool ladder_in_reach(const Player *player, const Level *level);

// Takes hold, climbs or lets go. Returns whether the player is on a ladder for this tick.
bool ladder_climb(Player *player, int run, const StepContext *context);

// Whether a ladder goes on down through the floor that the player is on.
bool ladder_leads_down(const Player *player, const StepContext *context);
