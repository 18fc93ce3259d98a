#include "coin.h"

#include "bits.h"

void coins_collect(Purse *purse, const Level *level, Box swept, Events *events)
{
    const BoxSet *coins = &level->sets[BOXES_COIN];
    Nearby nearby = box_set_near(coins, swept);
    for (int i = 0; i < nearby.count; i++) {
        int coin = nearby.index[i];
        if (!bits_have(purse->taken, coin) && box_overlaps(coins->boxes[coin], swept)) {
            bits_add(purse->taken, coin);
            purse->count++;
            events->coins++;
            events_add(events, EVENT_COIN);
        }
    }
}
