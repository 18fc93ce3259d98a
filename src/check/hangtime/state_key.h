// Which of the player's states the search takes to be alike, and which movers matter to one.
#pragma once

#include "player/player.h"
#include "scale.h"

// Each of these is the Model's function of the same name; see there.
void state_key(StateKeys *keys, const Player *player, int32_t tick, const Timeline *timeline,
               const LevelScale *scale);
uint64_t state_ledge_key(const Player *player, const Tuning *tuning, const LevelScale *scale);
uint64_t state_long_flight_key(uint64_t key, const Player *player, const Tuning *tuning);
int32_t state_wait_ticks(const Player *player, const Level *level, const LevelScale *scale);
