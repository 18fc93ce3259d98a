// The player's state. step.c says in what order the other files of this folder act on it.
#pragma once

#include "flight.h"
#include "things/movers.h"

typedef enum { PLAYER_ALIVE, PLAYER_DEAD, PLAYER_FINISHED } PlayerState;

// How the player is moving. MODE_WALL is a slide down one.
typedef enum { MODE_AIR, MODE_GROUND, MODE_WALL, MODE_LADDER } Mode;

// Only the player's own jump can be cut short or stretched; a spring's throw cannot.
typedef enum { JUMP_NONE, JUMP_HELD, JUMP_RELEASED } JumpPhase;

typedef struct {
    Body body;
    Vec carried;         // velocity of the platform last stood on
    double drift;        // the part of the speed along the floor that a platform gave to this jump
    double thrown_speed; // what is left of a spring's throw, under a jump made during it
    double rise_gravity; // this rise's multiple of gravity, less 1: see run_gravity and rebound.c
    uint64_t stomped[MAX_WALKERS / 64]; // since the last respawn
    int checkpoint;                     // the last one touched, or -1
    PlayerState state;
    Mode mode;
    JumpPhase jump;
    Direction down;

    // Each timer counts down to 0, one a tick.
    short coyote_ticks, buffer_ticks, hold_ticks, windup_ticks, lock_ticks;
    short respawn_ticks, grace_ticks;

    uint8_t held;       // the Input of the tick before
    signed char facing; // along the floor: -1 or 1
    unsigned char air_jumps_used;
    bool fast_falling, on_spring, at_ladder;
    bool dived; // it bounces, and has fallen fast since the top of its arc

    bool bending, bend_used; // the press is used until the next landing
    bool law_turns_gravity;
    unsigned char law_down; // a Direction, if so
} Player;

// The buttons of one tick, as they read under the player's gravity.
typedef struct {
    int run;   // along the floor: -1, 0 or 1
    bool down; // Down, or under sideways gravity the arrow toward the floor
    bool jump_held, jump_pressed;
} Intent;

Intent intent_read(const Player *player, Input input, const Tuning *tuning);

// The button that drops, and falls fast.
Input player_down_button(const Player *player);

// Up is a second jump button, except where it is needed to steer or to climb.
bool player_up_jumps(const Player *player, const Tuning *tuning);

// What is done to the player before it acts: platforms carry it, the tuner resizes it, and a zone
// turns its gravity. False if it was crushed.
bool player_follow_surroundings(Player *player, const StepContext *context);

// After the move: what a wall or a bounce does, beyond the change of velocity.
void player_note_impacts(Player *player, const Flight *flight, const StepContext *context);

// The acceleration of a player that does not run: gravity, and any thrusters.
Vec player_thrust(const Player *player, Input input, const Tuning *tuning);

static inline bool player_grounded(const Player *player)
{
    return player->mode == MODE_GROUND;
}

static inline bool player_by_ladder(const Player *player)
{
    return player->at_ladder || player->mode == MODE_LADDER;
}

static inline Stance player_stance(const Player *player, const Tuning *tuning)
{
    bool on_ladder = player->mode == MODE_LADDER;
    return (Stance){player->down, player_grounded(player),
                    on_ladder || tuning->player.control == CONTROL_THRUST,
                    on_ladder ? 0 : tuning->player.bounce};
}

static inline void player_leave_ground(Player *player)
{
    player->mode = player->mode == MODE_WALL ? MODE_WALL : MODE_AIR;
}

static inline Axis player_run_axis(const Player *player)
{
    return axis_across(HEADINGS[player->down].axis);
}

static inline double player_falling_speed(const Player *player)
{
    return body_falling_speed(&player->body, player->down);
}

static inline void player_set_falling_speed(Player *player, double speed)
{
    body_set_falling_speed(&player->body, player->down, speed);
}
