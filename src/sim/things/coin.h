// Coins. Once taken, a coin stays taken, even through death.
#pragma once

#include "events.h"
#include "level/level.h"

typedef struct {
    uint64_t taken[MAX_COINS / 64];
    int count;
} Coins;

// True if that wins the level.
bool coins_collect(Coins *coins, const Level *level, Box swept, Events *events);
