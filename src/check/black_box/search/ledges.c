#include "ledges.h"

#include "heap.h"

#include <stdlib.h>

static bool is_ledge(const Raster *raster, int cell, int headroom)
{
    bool is = raster->cells[cell] & RASTER_FLOOR && !(raster->cells[cell] & RASTER_HAZARD) &&
              cell >= raster->columns && raster->cells[cell - raster->columns] == 0;
    for (int up = 2; is && up <= headroom && cell >= up * raster->columns; up++) {
        is = !(raster->cells[cell - up * raster->columns] & RASTER_SOLID);
    }
    return is;
}

ShapeLedges shape_ledges_of(const Raster *raster, double height)
{
    int cells = raster->columns * raster->rows;
    ShapeLedges ledges = {.of_cell = heap_alloc((size_t)cells + 1, sizeof(int32_t))};
    ShapeLedge *ledge = NULL; // that the last cell was on
    for (int cell = 0; cell < cells; cell++) {
        ledges.of_cell[cell] = -1;
        if (!is_ledge(raster, cell, (int)(height / raster->cell_px))) {
            ledge = NULL;
            continue;
        }
        Vec centre = raster_centre(raster, cell);
        double half = raster->cell_px / 2;
        if (!ledge || cell % raster->columns == 0) {
            ledge = APPEND(ledges.items, ledges.count);
            *ledge = (ShapeLedge){centre.x - half, 0, centre.y - half};
        }
        ledge->right = centre.x + half;
        ledges.of_cell[cell] = ledges.of_cell[cell - raster->columns] = ledges.count - 1;
    }
    return ledges;
}

void shape_ledges_free(ShapeLedges *ledges)
{
    free(ledges->items);
    free(ledges->of_cell);
    *ledges = (ShapeLedges){0};
}
