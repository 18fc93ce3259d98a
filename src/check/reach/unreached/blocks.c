// A large level is searched a block at a time, so that no search outgrows its limits.
#include "heap.h"
#include "unreached.h"

enum { BLOCK_UNITS_WIDE = 256, BLOCK_UNITS_HIGH = 128, BLOCK_MARGIN_UNITS = 32 };

void blocks_lay_out(const Explorer *explorer, Unreached *unreached)
{
    const DistanceField *field = &explorer->field;
    Vec size = vec(field->columns * field->cell_px, field->rows * field->cell_px);
    unreached->bounds = (Box){field->origin, vec_add(field->origin, size)};
    unreached->columns = (int)max_of(ceil(size.x / explorer_units(explorer, BLOCK_UNITS_WIDE)), 1);
    unreached->rows = (int)max_of(ceil(size.y / explorer_units(explorer, BLOCK_UNITS_HIGH)), 1);
    unreached->places_then =
        heap_alloc((size_t)unreached->columns * (size_t)unreached->rows, sizeof(int));
    for (int i = 0; i < unreached->columns * unreached->rows; i++) {
        unreached->places_then[i] = NONE;
    }
}

static bool has_target(const Explorer *explorer, Box box, bool (*is_one)(const Explorer *, int))
{
    for (int i = 0; i < explorer->targets.count; i++) {
        if (target_is_in(box, &explorer->targets.items[i]) && is_one(explorer, i)) {
            return true;
        }
    }
    return false;
}

// Those at the level's edge go on without end.
static Box block_box(const Unreached *unreached, int block)
{
    Vec size = box_size(unreached->bounds);
    int column = block % unreached->columns;
    int row = block / unreached->columns;
    size = vec(size.x / unreached->columns, size.y / unreached->rows);
    Box box = box_at(unreached->bounds.min.x + column * size.x,
                     unreached->bounds.min.y + row * size.y, size.x, size.y);
    return (Box){vec(column == 0 ? -INFINITY : box.min.x, row == 0 ? -INFINITY : box.min.y),
                 vec(column + 1 == unreached->columns ? INFINITY : box.max.x,
                     row + 1 == unreached->rows ? INFINITY : box.max.y)};
}

static Box block_window(const Explorer *explorer, int block)
{
    return box_grown(block_box(explorer->unreached, block),
                     explorer_units(explorer, BLOCK_MARGIN_UNITS));
}

static int places_in(const Explorer *explorer, Box box)
{
    int count = 0;
    for (int i = 0; i < explorer->place_count; i++) {
        count += box_holds(box, box_of_point(explorer->places[i].place.centre));
    }
    return count;
}

static bool may_hide_more(const Explorer *explorer)
{
    const Model *model = explorer->model;
    return !model->guide || !model->guide->list_targets ||
           (explorer->question.places && explorer->hooks.has_unlisted_places &&
            explorer->hooks.has_unlisted_places(model));
}

static bool block_needs_errand(const Explorer *explorer, int block)
{
    Box box = block_box(explorer->unreached, block);
    if (may_hide_more(explorer)) {
        return true;
    }
    if (explorer->unreached->pass == PASS_WANTED) {
        return has_target(explorer, box, target_is_wanted);
    }
    Box everywhere = {vec(-INFINITY, -INFINITY), vec(INFINITY, INFINITY)};
    return has_target(explorer, box, target_is_unreached) &&
           has_target(explorer, everywhere, target_is_wanted);
}

static bool block_is_done(Errand *errand)
{
    return !block_needs_errand(errand->explorer, errand->subject);
}

static void note_failed_block(Errand *errand)
{
    errand->explorer->unreached->places_then[errand->subject] =
        places_in(errand->explorer, errand->window);
}

static const ErrandKind TO_BLOCK = {find_anything_new, block_is_done, find_take, note_failed_block,
                                    .takes_new_anchors = true};

void block_look(Explorer *explorer, int block)
{
    Box window = block_window(explorer, block);
    if (explorer->unreached->places_then[block] == places_in(explorer, window) ||
        !block_needs_errand(explorer, block)) {
        return;
    }
    Errand *errand = find_begin(explorer, &TO_BLOCK, block, window);
    for (int i = 0; i < explorer->targets.count; i++) {
        if (target_is_in(window, &explorer->targets.items[i]) && target_is_unreached(explorer, i)) {
            find_add_target(errand, i, target_is_wanted(explorer, i));
        }
    }
}
