#include "seen.h"

#include <stdlib.h>

// Enough to empty the old table well before the new one is full.
enum { MOVES_AN_ADD = 16 };

static uint64_t *slot_in(uint64_t *slots, size_t room, uint64_t key)
{
    size_t index = (size_t)(key >> 8) & (room - 1);
    while (slots[index] != 0 && slots[index] != key) {
        index = (index + 1) & (room - 1);
    }
    return &slots[index];
}

static bool is_in_old(const Seen *seen, uint64_t key)
{
    return seen->old && *slot_in(seen->old, seen->room / 2, key) != 0;
}

static void move_some(Seen *seen)
{
    for (int i = 0; i < MOVES_AN_ADD && seen->old; i++) {
        uint64_t key = seen->old[seen->moved++];
        if (key != 0) {
            *slot_in(seen->slots, seen->room, key) = key;
        }
        if (seen->moved == seen->room / 2) {
            free(seen->old);
            seen->old = NULL;
        }
    }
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
    larger.old = seen->slots;
    budget->used -= seen->room * sizeof(uint64_t);
    *seen = larger;
    return true;
}

bool seen_add(Seen *seen, uint64_t key, Budget *budget)
{
    if (3 * seen->count >= 2 * seen->room && !grow(seen, budget)) {
        return false;
    }
    key |= 1;
    move_some(seen);
    uint64_t *slot = slot_in(seen->slots, seen->room, key);
    bool is_new = *slot == 0 && !is_in_old(seen, key);
    *slot = key;
    seen->count += is_new;
    return is_new;
}

bool seen_has(const Seen *seen, uint64_t key)
{
    return seen->room > 0 &&
           (*slot_in(seen->slots, seen->room, key | 1) != 0 || is_in_old(seen, key | 1));
}

void seen_free(Seen *seen, Budget *budget)
{
    budget->used -= seen->room * sizeof(uint64_t);
    free(seen->slots);
    free(seen->old);
    *seen = (Seen){0};
}
