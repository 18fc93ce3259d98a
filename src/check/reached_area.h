// All the space that the player can get into, for a picture of a level.
#pragma once

#include "search.h"

typedef struct {
    Vec origin;
    double cell_px;
    int columns, rows;
    bool *cells;   // row by row: whether any part of the player has been there
    bool finished; // no limit cut it short
} ReachedArea;

// It takes a search of its own, which does not stop at the goal. The level needs none.
ReachedArea reached_area_of(const Level *level, const Tuning *tuning, SearchLimits limits);
void reached_area_free(ReachedArea *area);
