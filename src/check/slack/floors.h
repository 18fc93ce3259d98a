// A floor is the places that can be walked or climbed to from where the player has landed.
#pragma once

#include "hash_set.h"
#include "stepper.h"

typedef struct {
    HashSet places; // that were on no floor before it
    bool is_won;    // a forgiving way leads to it
} Floor;

// Start it zeroed.
typedef struct {
    Floor *items;
    size_t count;
    HashSet places;     // numbered
    int32_t *floor_ids; // for each of those
    size_t place_count;
} Floors;

// The floor that a place is on, or -1.
int floors_find(Floors *floors, uint64_t place, Budget *budget);

// Adds the floor that the player is on at a moment. Returns it, or -1 if there is no room.
int floors_add(Floors *floors, Stepper *stepper, Moment moment);
void floors_free(Floors *floors, Budget *budget);
