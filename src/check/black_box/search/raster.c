#include "raster.h"

#include "heap.h"

#include <stdlib.h>

enum { MOST_CELLS = 1 << 17, MARGIN_CELLS = 12 };

// Tests of a cell against an edge. Shapes only guide, so those past this are left out.
static const double MOST_WORK = 2e8;

Box raster_bounds(const Raster *raster)
{
    return box_at(raster->origin.x, raster->origin.y, raster->columns * raster->cell_px,
                  raster->rows * raster->cell_px);
}

Vec raster_centre(const Raster *raster, int cell)
{
    int row = cell / raster->columns;
    return vec_add(raster->origin,
                   vec_scale(vec(cell % raster->columns + 0.5, row + 0.5), raster->cell_px));
}

int raster_cell(const Raster *raster, Vec point)
{
    Vec at = vec_scale(vec_sub(point, raster->origin), 1 / raster->cell_px);
    return (int)clamp(at.y, 0, raster->rows - 1) * raster->columns +
           (int)clamp(at.x, 0, raster->columns - 1);
}

void raster_beside(const Raster *raster, int cell, int beside[4])
{
    int column = cell % raster->columns;
    int row = cell / raster->columns;
    beside[0] = row > 0 ? cell - raster->columns : -1;
    beside[1] = row + 1 < raster->rows ? cell + raster->columns : -1;
    beside[2] = column > 0 ? cell - 1 : -1;
    beside[3] = column + 1 < raster->columns ? cell + 1 : -1;
}

bool *raster_open_from(const Raster *raster, Vec point)
{
    int count = raster->columns * raster->rows;
    bool *is_open = heap_alloc((size_t)count, sizeof *is_open);
    int *stack = heap_alloc((size_t)count, sizeof *stack);
    int height = 1;
    stack[0] = raster_cell(raster, point);
    is_open[stack[0]] = true;
    while (height > 0) {
        int beside[4];
        raster_beside(raster, stack[--height], beside);
        for (int i = 0; i < 4; i++) {
            int cell = beside[i];
            if (cell >= 0 && !is_open[cell] && !(raster->cells[cell] & RASTER_SOLID)) {
                is_open[cell] = true;
                stack[height++] = cell;
            }
        }
    }
    free(stack);
    return is_open;
}

static Box shape_box(const GameShape *shape)
{
    Box box = box_nowhere();
    for (int i = 0; i < shape->count; i++) {
        box = box_union(box, box_of_point(shape->points[i]));
    }
    return box;
}

// A point is inside if a ray from it crosses an odd number of edges.
static bool shape_holds(const GameShape *shape, Vec point)
{
    bool is_inside = false;
    for (int i = 0; i < shape->count; i++) {
        Vec a = shape->points[i];
        Vec b = shape->points[(i + 1) % shape->count];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            is_inside = !is_inside;
        }
    }
    return is_inside;
}

// False if the shape is too thin to hold the middle of any cell.
static bool fill(Raster *raster, const GameShape *shape, uint8_t flags)
{
    Box box = shape_box(shape);
    int first = raster_cell(raster, box.min);
    int last = raster_cell(raster, box.max);
    int width = last % raster->columns - first % raster->columns;
    bool any = false;
    for (int row_start = first; row_start <= last; row_start += raster->columns) {
        for (int cell = row_start; cell <= row_start + width; cell++) {
            if (shape_holds(shape, raster_centre(raster, cell))) {
                raster->cells[cell] |= flags;
                any = true;
            }
        }
    }
    return any;
}

static void outline(Raster *raster, const GameShape *shape, uint8_t flags)
{
    for (int i = 0; i < shape->count; i++) {
        Vec a = shape->points[i];
        Vec b = shape->points[(i + 1) % shape->count];
        double cells = (fabs(b.x - a.x) + fabs(b.y - a.y)) / raster->cell_px;
        int steps = 1 + (int)min_of(cells, MOST_CELLS);
        for (int step = 0; step < steps; step++) {
            raster->cells[raster_cell(raster, vec_lerp(a, b, (step + 0.5) / steps))] |= flags;
        }
    }
}

static Box bounds_of(const GameInfo *info)
{
    Box bounds = info->has_goal_point ? box_of_point(info->goal_point) : box_nowhere();
    for (int i = 0; i < info->coin_count; i++) {
        bounds = box_union(bounds, box_of_point(info->coins[i].at));
    }
    for (int i = 0; i < info->shape_count; i++) {
        bounds = box_union(bounds, shape_box(&info->shapes[i]));
    }
    return bounds;
}

Raster raster_of(const GameInfo *info, double cell_px)
{
    static const uint8_t FLAGS[] = {[SHAPE_SOLID] = RASTER_SOLID | RASTER_FLOOR,
                                    [SHAPE_ONE_WAY] = RASTER_FLOOR,
                                    [SHAPE_MOVING] = RASTER_FLOOR,
                                    [SHAPE_HAZARD] = RASTER_HAZARD};
    if (info->shape_count == 0) {
        return (Raster){0};
    }
    Box bounds = bounds_of(info);
    Vec size = box_size(bounds);
    while ((size.x / cell_px + 2 * MARGIN_CELLS) * (size.y / cell_px + 2 * MARGIN_CELLS) >
           MOST_CELLS) {
        cell_px *= 2;
    }
    Raster raster = {vec((floor(bounds.min.x / cell_px) - MARGIN_CELLS) * cell_px,
                         (floor(bounds.min.y / cell_px) - MARGIN_CELLS) * cell_px),
                     cell_px, (int)(size.x / cell_px) + 2 * MARGIN_CELLS,
                     (int)(size.y / cell_px) + 2 * MARGIN_CELLS};
    raster.cells = heap_alloc((size_t)raster.columns * (size_t)raster.rows, 1);
    double work = 0;
    for (int i = 0; i < info->shape_count; i++) {
        const GameShape *shape = &info->shapes[i];
        Vec cells = vec_scale(box_size(shape_box(shape)), 1 / cell_px);
        double more = (cells.x + 2) * (cells.y + 2) * shape->count;
        if (work + more > MOST_WORK) {
            continue;
        }
        work += more;
        if (!fill(&raster, shape, FLAGS[shape->kind])) {
            outline(&raster, shape, FLAGS[shape->kind]);
        }
    }
    return raster;
}
