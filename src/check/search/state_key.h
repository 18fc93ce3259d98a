// Exact states are far too many to try, so states that are nearly alike share a key, and only the
// first to have a key is followed. The key decides only what is tried: the states themselves are
// never rounded, which is why every route found is a true replay.
#pragma once

#include "gauge.h"
#include "player/player.h"

enum { MOST_TIMED_KEYS = 3 };

// A state is worth following if any one of its keys is new. Each mover nearby has a key of its
// own: one key for all of them together would multiply the states, where these only add.
typedef struct {
    uint64_t coarse, fine;
    uint64_t place; // where it stands; 0 if it does not
    uint64_t timed[MOST_TIMED_KEYS];
    short movers[MOST_TIMED_KEYS];
    int timed_count;
} Keys;

void keys_of(Keys *keys, const Player *player, int32_t tick, const Timeline *timeline,
             const Gauge *gauge);

// The same for all who stand within one unit of the gauge.
uint64_t key_of_place(Vec centre, Direction down, const Gauge *gauge);

// For the last tick on a ledge, where a pixel matters.
uint64_t key_of_last_chance(const Player *player, const Tuning *tuning, const Gauge *gauge);
