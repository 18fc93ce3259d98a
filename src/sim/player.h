// The player: its state, and its share of a tick. Steering is in run.c, jumping in jump.c, and
// meeting things in touch.c.
#pragma once

#include "coin.h"
#include "input.h"
#include "movers.h"

typedef enum { PLAYER_ALIVE, PLAYER_DEAD, PLAYER_FINISHED } PlayerState;

// Only the player's own jump can be cut short or stretched; a spring's throw cannot.
typedef enum { JUMP_NONE, JUMP_HELD, JUMP_RELEASED } JumpPhase;

typedef struct {
    Body body;
    Vec carried;                        // velocity of the platform last stood on
    uint64_t stomped[MAX_WALKERS / 64]; // since the last respawn
    int checkpoint;                     // the last one touched, or -1
    PlayerState state;
    JumpPhase jump;
    Direction down;

    // Each timer counts down to 0, one a tick.
    short coyote_ticks, buffer_ticks, hold_ticks, windup_ticks, lock_ticks, respawn_ticks;

    Input held;         // in the tick before
    signed char facing; // along the floor: -1 or 1
    unsigned char air_jumps_used;
    bool grounded, wall_sliding, fast_falling, on_spring;
} Player;

// The buttons of one tick, as they read under the player's gravity.
typedef struct {
    int run;   // along the floor: -1, 0 or 1
    bool down; // Down, or under sideways gravity the arrow toward the floor
    bool jump_held, jump_pressed;
} Intent;

Player player_start(const Level *level, const Platform *platforms, const Tuning *tuning);

// `movers` must already have made this tick's move.
void player_step(Player *player, Coins *coins, const MoversView *movers, const Level *level,
                 const Tuning *tuning, Input input, Events *events);

// Up is a second jump button, except where it is needed to steer.
bool player_up_jumps(const Player *player, const Tuning *tuning);

static inline Axis player_run_axis(const Player *player)
{
    return axis_across(HEADINGS[player->down].axis);
}

// Positive on the way down, whichever way that is.
static inline double player_falling_speed(const Player *player)
{
    return HEADINGS[player->down].sign * player->body.velocity.on[HEADINGS[player->down].axis];
}

static inline void player_set_falling_speed(Player *player, double speed)
{
    player->body.velocity.on[HEADINGS[player->down].axis] = HEADINGS[player->down].sign * speed;
}
