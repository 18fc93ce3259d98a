#include "seen.h"

#include <stdlib.h>

static uint64_t *slot_for(const Seen *seen, uint64_t key)
{
    size_t index = (size_t)(key >> 8) & (seen->room - 1);
    while (seen->slots[index] != 0 && seen->slots[index] != key) {
        index = (index + 1) & (seen->room - 1);
    }
    return &seen->slots[index];
}

static bool grow(Seen *seen, Budget *budget)
{
    Seen larger = {.count = seen->count, .room = seen->room ? 2 * seen->room : 1024};
    larger.slots = budget_claim(budget, larger.room * sizeof(uint64_t))
                       ? calloc(larger.room, sizeof(uint64_t))
                       : NULL;
    if (!larger.slots) {
        budget->spent = true;
        return false;
    }
    for (size_t i = 0; i < seen->room; i++) {
        if (seen->slots[i] != 0) {
            *slot_for(&larger, seen->slots[i]) = seen->slots[i];
        }
    }
    seen_free(seen, budget);
    *seen = larger;
    return true;
}

bool seen_add(Seen *seen, uint64_t key, Budget *budget)
{
    if (3 * seen->count >= 2 * seen->room && !grow(seen, budget)) {
        return false;
    }
    key |= 1;
    uint64_t *slot = slot_for(seen, key);
    bool is_new = *slot == 0;
    *slot = key;
    seen->count += is_new;
    return is_new;
}

bool seen_has(const Seen *seen, uint64_t key)
{
    return seen->room > 0 && *slot_for(seen, key | 1) != 0;
}

void seen_free(Seen *seen, Budget *budget)
{
    budget->used -= seen->room * sizeof(uint64_t);
    free(seen->slots);
    *seen = (Seen){0};
}
