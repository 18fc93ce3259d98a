// Everywhere that a box could get to from the spawn if it could fly: a flood fill of the space that
// is free for its centre. Whatever is in doubt is taken to be open, so what the flood does not
// reach, no inputs can.
#pragma once

#include "free_space.h"
#include "level/level.h"
#include "tuning.h"

typedef struct {
    const Level *level;
    const Tuning *tuning;
    size_t most_bytes;
    Vec size;      // of the box
    bool resizes;  // the player may be larger than that, under a law
    bool open_top; // as if a wall ended at the top of the map
} FloodRules;

// How the flood came into a cell.
typedef struct {
    bool reached;
    int from; // a cell; -1 in the spawn's
    Vec at;
} FloodEntry;

typedef struct {
    FloodRules rules;
    FreeSpace space;
    FloodEntry *entries; // one for each cell
    int *reached;        // cells, in the order of the flood
    int reached_count;
    bool is_whole; // false if the box has no room at the spawn, or memory ran out
} Flood;

Flood flood_from_spawn(FloodRules rules);
void flood_free(Flood *flood);

// Each gives the first such cell that was reached, or -1.
int flood_cell_in(const Flood *flood, Box centres);
int flood_cell_touching(const Flood *flood, Box thing);

// How many separate obstacles it has gone all the way round. A smaller box goes round more if it
// has found a new way through.
int flood_loop_count(const Flood *flood);

// Whether a barrier of the level's outside is a wall that goes on above the map.
bool barrier_is_top_wall(const Level *level, Box barrier);
