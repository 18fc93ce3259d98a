// Sorts the states that are played through into the archive's squares and cells, and keeps the ones
// that are worth it.
#pragma once

#include "archive.h"

// What some ticks of play have added.
typedef struct {
    int floors, airs, cells; // new squares on the ground and off it, and new cells
    int prizes;              // coins, a win, or in a tour a new haul
    int keys;                // a floor with a key of the game's that it has not had
} Finds;

// Counts a visit by `at`, and keeps it if it is worth keeping.
void archive_visit(Archive *archive, GameNode *at, const Input *played, Finds *finds);

// Whether the player has stood on the tile at these feet, or on one beside it.
bool archive_has_stood_near(const Archive *archive, Vec feet);

// It is true of any key, if the game has so many that they tell nothing.
bool archive_has_seen_key(const Archive *archive, uint64_t key);
