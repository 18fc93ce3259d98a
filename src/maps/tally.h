// Counts things by a text, in the order in which each was first seen.
#pragma once

#include "problems.h"

typedef struct {
    char *key;
    int count;
    Location first;
} TallyEntry;

typedef struct {
    TallyEntry *entries;
    int count;
    struct json_t *indices; // a hash table, from a key to its entry
} Tally;

// Returns the index of the key's entry. A key that is new gets the last.
int tally_add(Tally *tally, const char *key, Location where);
void tally_free(Tally *tally);
