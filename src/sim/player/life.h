// Starting, dying and coming back.
#pragma once

#include "player.h"

Player life_start(const Level *level, const Platform *platforms, const Tuning *tuning);
void life_end(Player *player, const StepContext *context);

// The tick of a player who is dead.
void life_await_respawn(Player *player, const StepContext *context);
