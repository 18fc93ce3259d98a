#include "shapes.h"

static void visit_tiles(const TileGrid *grid, BoxKind kind, const ShapeVisitor *visitor)
{
    unsigned flag = BOX_KINDS[kind].tile;
    bool joins =
        visitor->joins_tiles && !(flag & (TILE_LADDER | TILE_ONE_WAY_LEFT | TILE_ONE_WAY_RIGHT));
    CellRange cells = tile_grid_under(grid, visitor->area);
    for (int row = cells.top; (grid->kinds & flag) && row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (!(tile_grid_at(grid, column, row) & flag)) {
                continue;
            }
            Box first = tile_grid_box(grid, column, row);
            while (joins && (tile_grid_at(grid, column + 1, row) & flag)) { // the ring ends a run
                column++;
            }
            LevelShape run = {kind, flag, box_union(first, tile_grid_box(grid, column, row))};
            visitor->visit(&run, visitor->context);
        }
    }
}

static LevelShape shape_of_box(const Level *level, BoxKind kind, int index)
{
    Box box = level->sets[kind].boxes[index];
    if (kind != BOXES_OUTLINE) {
        return (LevelShape){kind, BOX_KINDS[kind].tile, box};
    }
    const Outline *outline = &level->outlines[index];
    return (LevelShape){
        kind,           outline->flag, box, level->edges + outline->first_edge, outline->edge_count,
        outline->closed};
}

// A box is listed in every strip that it reaches into, and is visited in the first that is seen.
static void visit_boxes(const Level *level, BoxKind kind, const ShapeVisitor *visitor)
{
    const BoxSet *set = &level->sets[kind];
    if (set->count == 0) {
        return;
    }
    int first = box_set_strip(set, visitor->area.min.on[set->axis]);
    int last = box_set_strip(set, visitor->area.max.on[set->axis]);
    for (int strip = first; strip <= last; strip++) {
        for (int i = set->strip_starts[strip]; i < set->strip_starts[strip + 1]; i++) {
            LevelShape shape = shape_of_box(level, kind, set->members[i]);
            if ((strip == first || strip == box_set_strip(set, shape.box.min.on[set->axis])) &&
                box_overlaps(shape.box, visitor->area)) {
                visitor->visit(&shape, visitor->context);
            }
        }
    }
}

static void visit_things(const Level *level, BoxEffect effect, const ShapeVisitor *visitor)
{
    for (BoxKind kind = 0; kind < BOXES_COUNT; kind++) {
        if (BOX_KINDS[kind].effect == effect) {
            visit_boxes(level, kind, visitor);
        }
    }
}

void level_visit_shapes(const Level *level, ShapeVisitor visitor)
{
    visit_things(level, ACTS_INSIDE, &visitor);
    for (int kind = BOXES_COUNT - 1; kind >= BOXES_SOLID; kind--) { // so that solids cover the rest
        if (BOX_KINDS[kind].tile) {
            visit_tiles(&level->grid, (BoxKind)kind, &visitor);
            visit_boxes(level, (BoxKind)kind, &visitor);
        }
    }
    visit_boxes(level, BOXES_OUTLINE, &visitor);
    visit_things(level, ACTS_ON_TOUCH, &visitor);
}
