#include "coin.h"

#include "bits.h"

bool coins_collect(Coins *coins, const Level *level, Box swept, Events *events)
{
    const BoxSet *set = &level->sets[BOXES_COIN];
    Nearby nearby = box_set_near(set, swept);
    for (int i = 0; i < nearby.count; i++) {
        int coin = nearby.index[i];
        if (!bits_have(coins->taken, coin) && box_overlaps(set->boxes[coin], swept)) {
            bits_add(coins->taken, coin);
            coins->count++;
            events->coins++;
            events_add(events, EVENT_COIN);
            if (coins->count == set->count && level->needs_all_coins) {
                return true;
            }
        }
    }
    return false;
}
