// A set of a level's coins, by their numbers.
#pragma once

#include "bits.h"
#include "model.h"

enum { COIN_WORDS = MOST_PICKUPS / 64 };

typedef struct {
    uint64_t words[COIN_WORDS];
} CoinSet;

// How many of a set's words a level with so many coins uses.
static inline int coin_words(int coins)
{
    return (coins + 63) / 64;
}

static inline void coin_set_join(CoinSet *set, const uint64_t *words, int coins)
{
    for (int i = 0; i < coin_words(coins); i++) {
        set->words[i] |= words[i];
    }
}

static inline int coin_set_count(const CoinSet *set, int coins)
{
    int count = 0;
    for (int coin = 0; coin < coins; coin++) {
        count += bits_have(set->words, coin);
    }
    return count;
}

static inline CoinSet coin_set_full(int coins)
{
    CoinSet set = {0};
    for (int coin = 0; coin < coins; coin++) {
        bits_add(set.words, coin);
    }
    return set;
}

static inline CoinSet coin_set_without(const CoinSet *set, const CoinSet *part, int coins)
{
    CoinSet left = {0};
    for (int i = 0; i < coin_words(coins); i++) {
        left.words[i] = set->words[i] & ~part->words[i];
    }
    return left;
}

// Whether each of so many coins is in one set or the other.
static inline bool coin_sets_cover(const CoinSet *a, const CoinSet *b, int coins)
{
    for (int i = 0; i < coin_words(coins); i++) {
        uint64_t unused = 64 * (i + 1) > coins ? UINT64_MAX << (unsigned)(coins % 64) : 0;
        if ((a->words[i] | b->words[i] | unused) != UINT64_MAX) {
            return false;
        }
    }
    return true;
}

static inline bool coin_set_holds(const CoinSet *set, const CoinSet *part, int coins)
{
    for (int i = 0; i < coin_words(coins); i++) {
        if (part->words[i] & ~set->words[i]) {
            return false;
        }
    }
    return true;
}
