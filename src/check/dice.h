// Seeded random numbers, which fall the same on every run and every machine. Seed them with
// hash_start.
#pragma once

#include "mix.h"

#include <stdbool.h>

static inline int roll_dice(uint64_t *dice, int sides)
{
    *dice = hash_mix(*dice, 1);
    return (int)((*dice >> 24) % (uint64_t)sides);
}

// From 0 up to 1.
static inline double roll_share(uint64_t *dice)
{
    return roll_dice(dice, 1 << 20) / (double)(1 << 20);
}

static inline bool roll_chance(uint64_t *dice, double chance)
{
    return roll_share(dice) < chance;
}
