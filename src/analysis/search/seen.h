// The set of state keys that a search has met.
#pragma once

#include "budget.h"

#include <stdint.h>

typedef struct {
    uint64_t *slots; // open addressing; 0 is empty
    size_t count, room;
} Seen;

// Whether the key is new. False too if the budget is spent.
bool seen_add(Seen *seen, uint64_t key, Budget *budget);
bool seen_has(const Seen *seen, uint64_t key);
void seen_free(Seen *seen, Budget *budget);
