// A set of 64-bit hashes, such as hash_mix makes. Their lowest bit is ignored. Start it zeroed.
#pragma once

#include "budget.h"

#include <stdint.h>

typedef struct {
    bool is_numbered; // set this before the first key, to use hash_set_number
    uint64_t *slots;  // open addressing: a key or 0, and then its number if there are numbers
    size_t count, room;

    // Moving every key to a larger table at once would take a whole frame, so a few go at each add.
    uint64_t *old; // half as large; or NULL
    size_t moved;  // of its slots
} HashSet;

// Whether the key is new. False too if the budget has no room for it.
bool hash_set_add(HashSet *set, uint64_t key, Budget *budget);
bool hash_set_has(const HashSet *set, uint64_t key);

// Adds the key if it is new, and returns how many were added before it; or -1 if there is no room.
int64_t hash_set_number(HashSet *set, uint64_t key, Budget *budget);

// The number of a key, or -1 if it is not there.
int64_t hash_set_find(const HashSet *set, uint64_t key);

void hash_set_free(HashSet *set, Budget *budget);
