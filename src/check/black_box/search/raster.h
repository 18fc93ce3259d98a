// A game's shapes on a coarse grid.
#pragma once

#include "../black_box.h"

enum { RASTER_SOLID = 1, RASTER_FLOOR = 2, RASTER_HAZARD = 4 }; // a solid is also a floor

typedef struct {
    Vec origin;
    double cell_px;
    int columns, rows;
    uint8_t *cells; // NULL if the game gave no shapes
} Raster;

// Its cells are `cell_px` wide, or wider if there would be too many.
Raster raster_of(const GameInfo *info, double cell_px);

Box raster_bounds(const Raster *raster);
Vec raster_centre(const Raster *raster, int cell);

// The cells above, below, to the left and to the right; -1 past an edge.
void raster_beside(const Raster *raster, int cell, int beside[4]);

// For each cell, whether a way with no solid on it leads there. The caller frees it.
bool *raster_open_from(const Raster *raster, Vec point);

// A point outside belongs to the nearest cell.
int raster_cell(const Raster *raster, Vec point);
