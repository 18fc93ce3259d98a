#include "dead_ends.h"

#include <stdlib.h>

bool dead_end_is_shut(const DeadEnd *end, const CoinSet *taken, int coins)
{
    return !coin_sets_cover(taken, &end->within_reach, coins) ||
           coin_set_holds(&end->taken, taken, coins);
}

const DeadEnd *dead_end_at(const DeadEnds *ends, uint64_t place, const CoinSet *taken)
{
    for (int i = ends->count - 1; i >= 0; i--) {
        const DeadEnd *end = &ends->items[i];
        if (hash_set_has(&end->places, place) && dead_end_is_shut(end, taken, ends->coins)) {
            return end;
        }
    }
    return NULL;
}

CoinSet dead_ends_wanted(const DeadEnds *ends, const CoinSet *taken)
{
    CoinSet unwanted = *taken;
    for (int i = ends->count - 1; i >= 0; i--) {
        const CoinSet *within_reach = &ends->items[i].within_reach;
        if (!coin_sets_cover(&unwanted, within_reach, ends->coins)) {
            coin_set_join(&unwanted, within_reach->words, ends->coins);
        }
    }
    CoinSet wanted = {0};
    for (int i = 0; i < coin_words(ends->coins); i++) {
        wanted.words[i] = ~unwanted.words[i];
    }
    return wanted;
}

void dead_ends_forget(DeadEnds *ends, Budget *budget)
{
    for (int i = 0; i < ends->count; i++) {
        hash_set_free(&ends->items[i].places, budget);
    }
    free(ends->items);
    *ends = (DeadEnds){.coins = ends->coins};
}
