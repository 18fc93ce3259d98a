// What a move is made up from, and the dice for it.
#pragma once

#include "archive.h"
#include "dice.h"

typedef struct {
    const GameInfo *info;
    const GameNode *from;
    int side;         // toward the target, or 0
    int flight_ticks; // of a full jump
    uint64_t *dice;
    double variety; // from 0 for the plainest moves, to 1
} MoveContext;

static inline Input arrows_across(const GameInfo *info)
{
    return game_info_arrow(info, -1) | game_info_arrow(info, 1);
}

static inline Input all_arrows(const GameInfo *info)
{
    return arrows_across(info) | info->controls.up | info->controls.down;
}

// Such as a dash, or a button that is held to run.
static inline Input extras(const GameInfo *info)
{
    return (Input)(((1U << info->buttons.count) - 1) & ~(all_arrows(info) | info->controls.jump));
}

static inline bool chance(const MoveContext *context, double odds)
{
    return roll_chance(context->dice, odds);
}

// For a flourish, which the first tries from a cell mostly do without.
static inline bool varies(const MoveContext *context, double odds)
{
    return chance(context, odds * context->variety);
}

// From 1 to `most`, and mostly short.
static inline int roll_length(const MoveContext *context, double most)
{
    double share = roll_share(context->dice);
    return 1 + (int)(share * share * most);
}

// Some way into a jump.
static inline int roll_moment(const MoveContext *context, double least, double most)
{
    return (int)((least + roll_share(context->dice) * (most - least)) * context->flight_ticks);
}
