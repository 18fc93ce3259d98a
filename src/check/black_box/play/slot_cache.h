// Which state each of a copy's save slots holds. A state is known by its path: a hash of the inputs
// that led to it. When the slots run out, one that has long been unused is saved over.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t path; // 0 if it is empty
    int64_t used;  // when it was last wanted; 0 if it was only saved in case
    int slot;      // counted from 1, in the order of first use; 0 if it has none yet
} SlotEntry;

typedef struct {
    SlotEntry *entries;
    int count, slots_used;
    int64_t clock;
} SlotCache;

// With too few slots to be of use, it has a `count` of 0, and must not be asked.
SlotCache slot_cache_new(int most_slots);
void slot_cache_free(SlotCache *cache);
void slot_cache_forget(SlotCache *cache);

int slot_cache_find(SlotCache *cache, uint64_t path); // or -1

// The slot in which to save a state, or -1 if it is saved already.
int slot_cache_claim(SlotCache *cache, uint64_t path, bool is_wanted);
