// The parts of step.c that others share: the search steps the player alone, and walkers and balls
// fall and move by the same lines as the player. world_step itself is in world.h.
#pragma once

#include "flight.h"
#include "player/player.h"
#include "things/coin.h"

// `movers` must already have made this tick's move. Adds to `events`.
void player_step(Player *player, Coins *coins, const MoversView *movers, const Level *level,
                 const Tuning *tuning, Input input, Events *events);

// This tick's change of velocity toward the floor.
double gravity_change(Fall fall, double falling_speed, double dt);

// Flies the next slice; call it while slices are left.
void fly_slice(Body *body, Flight *flight, const StepContext *context);

// Returns the blocked side, if any.
Sides move_or_stop(Body *body, Axis axis, double distance, Stance stance,
                   const StepContext *context);
