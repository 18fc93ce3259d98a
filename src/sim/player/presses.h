// What the slack analysis needs to know of the player's rules, so that it restates none: which
// presses would do something in a state, and how each is made.
#pragma once

#include "player.h"

typedef enum {
    PRESS_JUMP,
    PRESS_DROP,
    PRESS_CLIMB_UP,
    PRESS_CLIMB_DOWN,
    PRESS_BEND, // the button goes down if it was up, and up if it was down
    PRESS_KINDS
} Press;

// A bit for each Press that would do something in the next tick. The context has the tuning that
// the player is under.
unsigned presses_on_offer(const Player *player, const StepContext *context);

// The buttons that stay as they are until a press changes them.
static inline Input presses_kept(const Player *player)
{
    return player->held & BUTTON_BEND;
}

// Whether any of the level's laws needs the button.
bool presses_can_bend(const Level *level);

// The input that makes a press, where `plain` would have been held without it. A button that has
// to be pressed afresh is first taken out of `player->held`.
Input press_make(Player *player, Press press, Input plain);

// Whether the press did what it is for, given the player just after it.
bool press_took(const Player *player, Press press);

// False for a button that can be held down beforehand, so that its moment does not matter.
bool press_is_timed(Press press);

// How many ticks before it is on offer a press can be made, and be remembered.
int press_early_ticks(Press press, const Tuning *tuning);

// The pixels that it takes to reach full speed from a standstill.
double presses_run_up(const Tuning *tuning);
