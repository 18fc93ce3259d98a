// Which of the player's states the search takes to be alike, and which movers matter to one.
#pragma once

#include "player/player.h"
#include "scale.h"

// Each of these is the Model's function of the same name; see there.
// `in_force` is the tuning under the laws where the player is.
void state_key(StateKeys *keys, const Player *player, const Tuning *in_force, int32_t tick,
               const Timeline *timeline, const LevelScale *scale);
uint64_t state_ledge_key(const Player *player, const Tuning *tuning, const LevelScale *scale);
uint64_t state_long_flight_key(uint64_t key, const Player *player, const Tuning *tuning);
int32_t state_wait_ticks(const Player *player, const Level *level, const LevelScale *scale);
CloseKeys state_close_keys(const Player *player, int32_t tick, const Timeline *timeline,
                           const LevelScale *scale, double px);
int32_t state_bounce_ticks(const Level *level, const Tuning *in_force);

// So high over the map that steering can wait.
bool state_is_far_up(const Player *player, const Level *level, const Tuning *tuning,
                     const LevelScale *scale);
