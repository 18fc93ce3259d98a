// Finds which of the many other keys can mend a level, by group testing. One search has them all
// turned the way that helps. If even that fails, none of them matters here; if it works, each half
// is tried in the same way, down to single keys. Each round turns them further.
#pragma once

#include "tuning.h"

#include <stdint.h>

typedef struct {
    const TuningKey *key;
    double value;
} TurnedKey;

typedef struct {
    int first, count; // of the round's keys
} KeyGroup;

// Start it zeroed.
typedef struct {
    int rounds; // begun
    TurnedKey keys[2 * TUNING_MAX_KEYS];
    KeyGroup waiting[16]; // the last is the one to try now
    int waiting_count;
} KeyGroups;

// The least change, as a share of a key's value, that the next round is looking for. It is infinite
// after the last.
double key_groups_next_change(const KeyGroups *groups);

// `skipped` has a bit for each key, by its place in TUNING_KEYS.
void key_groups_begin_round(KeyGroups *groups, const Tuning *today, uint64_t skipped);

// These need a group to be waiting. The key is NULL unless that group has just one.
Tuning key_groups_tuning(const KeyGroups *groups, const Tuning *today);
const TurnedKey *key_groups_single(const KeyGroups *groups);
void key_groups_note(KeyGroups *groups, bool works);
