// Jumping and falling, with every assist. With neutral tuning all of this comes down to two
// lines: a jump sets the upward speed, and each tick adds gravity × dt to the downward one.
#pragma once

#include "player.h"

// Before the move: starts a jump, if one is wanted and allowed.
void jump_try(Player *player, Intent intent, const StepContext *context, Events *events);

// This tick's change of velocity toward the floor.
double jump_fall_change(Player *player, Intent intent, const StepContext *context, Events *events);

// During the move: the player's head was stopped while falling at `falling_speed` (negative).
void jump_hit_ceiling(Player *player, double falling_speed, const StepContext *context,
                      Events *events);

// After the move, once `grounded` is up to date.
void jump_note_footing(Player *player, bool was_grounded, const Tuning *tuning);

// Whether the player stands on one-way platforms alone.
bool jump_can_drop(const Player *player, const StepContext *context);

// Whether there is a wall to one side (-1 or 1) along the floor.
bool jump_wall_within(const Player *player, int side, double reach, const Terrain *terrain);

// Something other than a jump has taken the player off the ground.
void jump_cancel(Player *player);
