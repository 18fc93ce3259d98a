// A folder in the user's cache, for one project and one check at a time. A check that finds a slot
// locked takes the next, so that no files change under a game that is running.
#pragma once

#include "problems.h"

#include <stdio.h>

typedef struct {
    char *folder;
    char *cache; // the real path of the folder of all slots
    FILE *lock;
} CacheSlot;

// Call cache_slot_release whether or not this succeeds. It also removes the slots of projects that
// are no longer there.
bool cache_slot_take(CacheSlot *slot, const char *project_folder, Problems *problems);
void cache_slot_release(CacheSlot *slot);

// For the caller to free.
char *cache_slot_path(const CacheSlot *slot, const char *name);

uint64_t hash_of_text(uint64_t hash, const char *text, size_t length);
