#include "slot_cache.h"

#include "heap.h"

#include <stdlib.h>

// It is a set-associative cache: a path may be in any of this many entries.
enum { WAYS = 4 };

SlotCache slot_cache_new(int most_slots)
{
    return (SlotCache){heap_alloc((size_t)most_slots + 1, sizeof(SlotEntry)),
                       most_slots / WAYS * WAYS};
}

void slot_cache_free(SlotCache *cache)
{
    free(cache->entries);
    *cache = (SlotCache){0};
}

void slot_cache_forget(SlotCache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        cache->entries[i] = (SlotEntry){0};
    }
    cache->slots_used = 0;
}

// The entry that holds the path, or else the one to give up for it.
static SlotEntry *entry_for(const SlotCache *cache, uint64_t path)
{
    SlotEntry *set = &cache->entries[(path >> 8) % (uint64_t)(cache->count / WAYS) * WAYS];
    SlotEntry *oldest = set;
    for (SlotEntry *entry = set; entry < set + WAYS; entry++) {
        if (entry->path == path) {
            return entry;
        }
        oldest = entry->used < oldest->used ? entry : oldest;
    }
    return oldest;
}

int slot_cache_find(SlotCache *cache, uint64_t path)
{
    SlotEntry *entry = entry_for(cache, path);
    if (entry->path != path) {
        return -1;
    }
    entry->used = ++cache->clock;
    return entry->slot - 1;
}

int slot_cache_claim(SlotCache *cache, uint64_t path, bool is_wanted)
{
    SlotEntry *entry = entry_for(cache, path);
    if (entry->path == path) {
        return -1;
    }
    *entry = (SlotEntry){path, is_wanted ? ++cache->clock : 0,
                         entry->slot ? entry->slot : ++cache->slots_used};
    return entry->slot - 1;
}
