// What is tried after a search has failed, before the answer is no.
//
// A search keeps only the first of states that are nearly alike, so it can lose a precise route
// that a slightly different search would find. One such is the search with the bend button
// restricted, which has fewer states to choose from. Another is the search under a slightly easier
// tuning, whose route can often be repaired.
#pragma once

#include "route_finder.h"

typedef struct SecondChances SecondChances;

// `failed` is the result of the search with this level, tuning and limits. NULL if there is nothing
// to try: it did not fail, or it ran out of time or memory.
SecondChances *second_chances_begin(CheckedLevel level, const Tuning *tuning, SearchLimits limits,
                                    const SearchResult *failed);
bool second_chances_go_on(SecondChances *chances); // false once there is no more to try

// May be called at any point, and with NULL for either. It brings `result` up to date.
void second_chances_end(SecondChances *chances, SearchResult *result);
