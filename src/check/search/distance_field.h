// A coarse grid over a level: how far each cell is from the goal by way of open space, and how
// often the search has been there. The first steers the search; the second is the area reached.
#pragma once

#include "geometry.h"

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    Vec origin;
    double cell_px;
    int columns, rows;
    uint32_t *distances; // in cells
    uint32_t *visits;
    bool *open;   // the player could be at its centre, and live
    bool *inside; // open space joins it to the spawn, or to a neighbour that is so joined
} DistanceField;

static inline void field_free(DistanceField *field)
{
    free(field->distances);
    free(field->visits);
    free(field->open);
    free(field->inside);
    *field = (DistanceField){0};
}

// A point outside belongs to the nearest cell.
static inline int field_cell(const DistanceField *field, Vec point)
{
    int column = (int)clamp((point.x - field->origin.x) / field->cell_px, 0, field->columns - 1);
    int row = (int)clamp((point.y - field->origin.y) / field->cell_px, 0, field->rows - 1);
    return row * field->columns + column;
}

static inline bool field_is_inside(const DistanceField *field, Vec point)
{
    return field->inside[field_cell(field, point)];
}

static inline Box field_box(const DistanceField *field, int cell)
{
    int row = cell / field->columns;
    return box_at(field->origin.x + cell % field->columns * field->cell_px,
                  field->origin.y + row * field->cell_px, field->cell_px, field->cell_px);
}
