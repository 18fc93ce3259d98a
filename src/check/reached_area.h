// All the space that the player can get into, by one plain search. It serves a picture of the
// level, and is another opinion beside reach/, which goes about it in another way.
#pragma once

#include "reach/reach.h"
#include "search.h"

typedef struct {
    Vec origin;
    double cell_px;
    int columns, rows;
    bool *cells;   // row by row: whether any part of the player has been there
    Place *places; // where it has stood on fixed ground; many share a tile
    int place_count;
    bool finished; // no limit cut it short
} ReachedArea;

// It takes a search of its own, which does not stop at the goal. The level needs none. Each
// `variant` from 0 up tries other moments in mid-air, and so has other luck.
ReachedArea reached_area_of(const Level *level, const Tuning *tuning, SearchLimits limits,
                            int variant);

// For a caller with a search of its own: an empty one, and one more place for the player in it.
ReachedArea reached_area_new(Box bounds, Vec player_size);
void reached_area_mark(ReachedArea *area, Vec centre, Vec player_size);
void reached_area_free(ReachedArea *area);
