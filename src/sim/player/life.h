// Starting, dying and coming back.
#pragma once

#include "player.h"

Player life_start(const Level *level, const Platform *platforms, const Tuning *tuning);

// As it comes back after dying, leaving platforms aside.
Player life_at_checkpoint(int checkpoint, const Level *level, const Tuning *tuning);
void life_end(Player *player, const StepContext *context);

// The tick of a player who is dead.
void life_await_respawn(Player *player, const StepContext *context);
