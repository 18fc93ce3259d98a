#include "tally.h"

#include "heap.h"
#include "mix.h"

#include <stdlib.h>
#include <string.h>

// The slot that holds a key, or the empty one where it belongs.
static int *slot_of(const Tally *tally, const char *key)
{
    uint64_t hash = 0;
    for (const char *letter = key; *letter; letter++) {
        hash = hash_mix(hash, (unsigned char)*letter);
    }
    size_t at = hash % tally->slot_count;
    while (tally->slots[at] && strcmp(tally->entries[tally->slots[at] - 1].key, key) != 0) {
        at = (at + 1) % tally->slot_count;
    }
    return &tally->slots[at];
}

int tally_add(Tally *tally, const char *key, int count, Location where)
{
    if (tally->slot_count <= 2 * (size_t)tally->count) {
        free(tally->slots);
        tally->slot_count = 4 * (size_t)tally->count + 61;
        tally->slots = heap_alloc(tally->slot_count, sizeof *tally->slots);
        for (int i = 0; i < tally->count; i++) {
            *slot_of(tally, tally->entries[i].key) = i + 1;
        }
    }
    int *slot = slot_of(tally, key);
    if (!*slot) {
        *APPEND(tally->entries, tally->count) = (TallyEntry){heap_string(key), 0, where};
        *slot = tally->count;
    }
    tally->entries[*slot - 1].count += count;
    return *slot - 1;
}

void tally_free(Tally *tally)
{
    for (int i = 0; i < tally->count; i++) {
        free(tally->entries[i].key);
    }
    free(tally->entries);
    free(tally->slots);
    *tally = (Tally){0};
}
