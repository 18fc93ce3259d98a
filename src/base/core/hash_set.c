#include "hash_set.h"

#include <stdlib.h>

// Enough to empty the old table well before the new one is full.
enum { MOVES_AN_ADD = 16 };

static size_t slot_bytes(const HashSet *set)
{
    return sizeof(uint64_t) << set->is_numbered;
}

// The key's slot, or the empty one where it belongs.
static uint64_t *slot_in(const HashSet *set, uint64_t *slots, size_t room, uint64_t key)
{
    for (size_t index = (size_t)(key >> 8);; index++) {
        uint64_t *slot = slots + ((index & (room - 1)) << set->is_numbered);
        if (*slot == 0 || *slot == key) {
            return slot;
        }
    }
}

static uint64_t *slot_of(const HashSet *set, uint64_t key)
{
    uint64_t *slot = slot_in(set, set->slots, set->room, key);
    uint64_t *old = *slot == 0 && set->old ? slot_in(set, set->old, set->room / 2, key) : slot;
    return *old != 0 ? old : slot;
}

static void move_some(HashSet *set)
{
    for (int i = 0; i < MOVES_AN_ADD && set->old; i++) {
        const uint64_t *from = set->old + (set->moved++ << set->is_numbered);
        if (*from != 0) {
            uint64_t *to = slot_in(set, set->slots, set->room, *from);
            to[0] = from[0];
            to[set->is_numbered] = from[set->is_numbered];
        }
        if (set->moved == set->room / 2) {
            free(set->old);
            set->old = NULL;
        }
    }
}

static bool grow(HashSet *set, Budget *budget)
{
    size_t room = set->room ? 2 * set->room : 1024;
    uint64_t *slots =
        budget_claim(budget, room * slot_bytes(set)) ? calloc(room, slot_bytes(set)) : NULL;
    if (!slots) {
        budget->spent = true;
        return false;
    }
    budget->used -= set->room * slot_bytes(set);
    *set = (HashSet){set->is_numbered, slots, set->count, room, .old = set->slots};
    return true;
}

static const uint64_t *insert(HashSet *set, uint64_t key, Budget *budget)
{
    if (3 * set->count >= 2 * set->room && !grow(set, budget)) {
        return NULL;
    }
    move_some(set);
    uint64_t *slot = slot_of(set, key | 1);
    if (*slot == 0) {
        slot[set->is_numbered] = set->count++;
        slot[0] = key | 1;
    }
    return slot;
}

bool hash_set_add(HashSet *set, uint64_t key, Budget *budget)
{
    size_t before = set->count;
    insert(set, key, budget);
    return set->count > before;
}

bool hash_set_has(const HashSet *set, uint64_t key)
{
    return set->room > 0 && *slot_of(set, key | 1) != 0;
}

int64_t hash_set_number(HashSet *set, uint64_t key, Budget *budget)
{
    const uint64_t *slot = insert(set, key, budget);
    return slot ? (int64_t)slot[1] : -1;
}

int64_t hash_set_find(const HashSet *set, uint64_t key)
{
    const uint64_t *slot = set->room > 0 ? slot_of(set, key | 1) : NULL;
    return slot && *slot != 0 ? (int64_t)slot[1] : -1;
}

void hash_set_free(HashSet *set, Budget *budget)
{
    budget->used -= set->room * slot_bytes(set);
    free(set->slots);
    free(set->old);
    *set = (HashSet){set->is_numbered};
}
