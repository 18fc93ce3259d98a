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
    int *slots; // a hash table of indexes into `entries`, each plus one
    size_t slot_count;
} Tally;

// Returns the index of the key's entry. A key that is new gets the last.
int tally_add(Tally *tally, const char *key, int count, Location where);
void tally_free(Tally *tally);
