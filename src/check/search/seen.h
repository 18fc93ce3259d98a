// The set of state keys that a search has met.
#pragma once

#include "budget.h"

#include <stdint.h>

typedef struct {
    uint64_t *slots; // open addressing; 0 is empty
    size_t count, room;

    // Moving every key to a larger table at once would take a whole frame, so a few go at each add.
    uint64_t *old; // half as large; or NULL
    size_t moved;  // of its slots
} Seen;

// Whether the key is new. False too if the budget is spent.
bool seen_add(Seen *seen, uint64_t key, Budget *budget);
bool seen_has(const Seen *seen, uint64_t key);
void seen_free(Seen *seen, Budget *budget);
