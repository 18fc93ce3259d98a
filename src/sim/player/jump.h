// Taking off: which jump a press gives, and the assists that forgive its timing.
#pragma once

#include "player.h"

typedef enum { NO_JUMP, DROP_THROUGH, GROUND_JUMP, WALL_JUMP, AIR_JUMP } JumpKind;

// What a press would do now, with or without Down.
JumpKind jump_on_offer(const Player *player, bool down, const StepContext *context);

// Before the move: starts a jump, if one is wanted and on offer.
void jump_try(Player *player, Intent intent, const StepContext *context);

// After the move, one of these two.
void jump_on_ground(Player *player, const StepContext *context);
void jump_in_air(Player *player, const Tuning *tuning);

// Something other than a jump has taken the player off the ground.
static inline void jump_cancel(Player *player)
{
    player_leave_ground(player);
    player->jump = JUMP_NONE;
    player->thrown_speed = player->rise_gravity = 0;
    player->dived = false;
    player->coyote_ticks = player->hold_ticks = player->windup_ticks = 0;
}

// Coyote time: a jump pressed just after leaving a ledge still counts, because players see the
// ledge late.
static inline bool jump_has_footing(const Player *player)
{
    return player_grounded(player) || player->mode == MODE_LADDER || player->coyote_ticks > 0;
}
