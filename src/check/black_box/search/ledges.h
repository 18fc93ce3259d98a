// The floors that a game's shapes show: somewhere to aim a jump at.
#pragma once

#include "raster.h"

typedef struct {
    double left, right, y;
} ShapeLedge;

typedef struct {
    ShapeLedge *items;
    int count;
    int32_t *of_cell; // for each cell of the raster, the ledge that it is on or just above; or -1
} ShapeLedges;

// Those with room above them for a player of this height.
ShapeLedges shape_ledges_of(const Raster *raster, double height);
void shape_ledges_free(ShapeLedges *ledges);
