#include "outside.h"

#include "inlining.h"
#include "level.h"
#include "top_walls.h"

// Deep enough that no fall skips it in one step. The rest of a gap is the sky of the area below.
enum { LONGEST_SLICE_PX = 8, PIT_DEPTH_PX = 4 * LONGEST_SLICE_PX };

static double sky_end(const Level *level)
{
    return level->bounds.min.y - 2;
}

// Whatever is higher than the boxes reach is taken to be at their top.
static Box lowered(const Level *level, Box box)
{
    box.max.y = max_of(box.max.y, sky_end(level) + 1);
    return box;
}

static Box speck_at(Vec point)
{
    return box_grown(box_of_point(point), 2 * SKIN);
}

// A barrier stops any box whose middle is short of it, so a body that has grown or risen into one
// still cannot cross.
RARELY_CALLED double outside_room_across(const Level *level, const Box *box, int sign, double reach)
{
    const BoxSet *barriers = &level->outside.barriers;
    Box body = lowered(level, *box);
    double room = INFINITY;
    Nearby nearby = box_set_near(barriers, box_grown(body, reach + 2 * SKIN));
    for (int i = 0; i < nearby.count; i++) {
        const Box *barrier = &barriers->boxes[nearby.index[i]];
        double gap = box_gap(&body, barrier, AXIS_X, sign);
        if (gap > -box_size(body).x / 2 && box_overlaps_on(&body, barrier, AXIS_Y)) {
            room = min_of(room, max_of(gap, 0));
        }
    }
    return room;
}

RARELY_CALLED double outside_room_above(const Level *level, const Box *box, double reach)
{
    return box_set_room(&level->outside.pits, box, AXIS_Y, -1, reach);
}

bool outside_is_void(const Level *level, Vec point)
{
    Box speck = lowered(level, speck_at(point));
    return level->areas.count > 0 && box_set_find(&level->areas, speck) < 0 &&
           box_set_find(&level->outside.skies, speck) < 0;
}

bool outside_is_barred(const Level *level, Box box)
{
    return box_set_find(&level->outside.barriers, lowered(level, box)) >= 0 ||
           outside_is_void(level, box_centre(box));
}

// A body that is taller than the pit is deep must die before its feet reach the area below.
RARELY_CALLED bool outside_is_pit(const Level *level, Vec head, double height)
{
    const BoxSet *pits = &level->outside.pits;
    Box spine = {head, vec(head.x, head.y + height)};
    int found = box_set_find(pits, box_grown_by(spine, vec(2 * SKIN, 0)));
    if (found < 0) {
        return false;
    }
    const Box *pit = &pits->boxes[found];
    return head.y > pit->min.y + SKIN || spine.max.y > pit->max.y - LONGEST_SLICE_PX;
}

RARELY_CALLED double outside_area_top_under(const Level *level, Vec point)
{
    const BoxSet *skies = &level->outside.skies;
    int sky = box_set_find(skies, lowered(level, speck_at(point)));
    return sky >= 0 ? skies->boxes[sky].max.y : level->bounds.min.y;
}

// A stretch of one side of an area, and how far it is from there to the next area.
typedef struct {
    double from, to, depth;
} Gap;

// The gap that begins at `from`. It ends where another area becomes the nearest.
static Gap gap_at(const BoxSet *areas, const Box *area, Direction side, double from)
{
    Axis out = HEADINGS[side].axis;
    Axis along = axis_across(out);
    int sign = HEADINGS[side].sign;
    Gap gap = {from, area->max.on[along], INFINITY};
    for (int pass = 0; pass < 2; pass++) { // for its depth, and then for its end
        for (const Box *other = areas->boxes; other < areas->boxes + areas->count; other++) {
            double depth = max_of(box_gap(area, other, out, sign), 0);
            bool beyond = sign * box_edge(other, out, sign) > sign * box_edge(area, out, sign);
            if (!beyond || other->max.on[along] <= from || depth > gap.depth) {
                continue;
            }
            bool faces = other->min.on[along] <= from;
            gap.depth = faces ? depth : gap.depth;
            if (pass == 1) {
                gap.to = min_of(gap.to, faces ? other->max.on[along] : other->min.on[along]);
            }
        }
    }
    return gap;
}

static void fill_gap(Level *level, const Box *area, Direction side, Gap gap)
{
    Outside *outside = &level->outside;
    double edge = box_edge(area, HEADINGS[side].axis, HEADINGS[side].sign);
    if (side == DIRECTION_UP) {
        double end = max_of(edge - gap.depth, sky_end(level));
        box_set_add(&outside->skies, (Box){vec(gap.from, end), vec(gap.to, edge)});
    } else if (side == DIRECTION_DOWN) {
        Box pit = {vec(gap.from, edge), vec(gap.to, edge + min_of(gap.depth, PIT_DEPTH_PX))};
        box_set_add(&outside->pits, pit);
        box_set_add(&outside->barriers, pit);
    } else {
        box_set_add(&outside->barriers, (Box){vec(edge, gap.from), vec(edge, gap.to)});
    }
}

static void surround(Level *level, const Box *area)
{
    for (Direction side = 0; side <= DIRECTION_RIGHT; side++) {
        Axis along = axis_across(HEADINGS[side].axis);
        Gap gap = {.to = area->min.on[along]};
        while (gap.to < area->max.on[along]) {
            gap = gap_at(&level->areas, area, side, gap.to);
            if (gap.depth > 0) {
                fill_gap(level, area, side, gap);
            }
        }
    }
}

// Two skies are one if their areas' tops are level. Otherwise the side goes on upward.
static void fence_sky(Level *level, Box sky)
{
    const BoxSet *skies = &level->outside.skies;
    for (int sign = -1; sign <= 1; sign += 2) {
        double x = box_edge(&sky, AXIS_X, sign);
        int next = box_set_find(skies, speck_at(vec(x + sign * 0.5, sky.max.y - 0.5)));
        if (next < 0 || skies->boxes[next].max.y != sky.max.y) {
            box_set_add(&level->outside.barriers, (Box){vec(x, sky.min.y), vec(x, sky.max.y)});
        }
    }
}

void outside_find(Level *level)
{
    Outside *outside = &level->outside;
    outside_free(outside);
    box_set_index(&level->areas);
    for (int i = 0; i < level->areas.count; i++) {
        surround(level, &level->areas.boxes[i]);
    }
    Box bounds = level->bounds;
    if (level->areas.count == 0 && isfinite(bounds.min.y) && !level->has_no_top) {
        box_set_add(&outside->skies,
                    (Box){vec(bounds.min.x, sky_end(level)), vec(bounds.max.x, bounds.min.y)});
    }
    box_set_index(&outside->skies);
    box_set_index(&outside->pits);
    for (int i = 0; i < outside->skies.count; i++) {
        if (level->areas.count > 0) {
            fence_sky(level, outside->skies.boxes[i]);
        }
        top_walls_add(&outside->barriers, level, outside->skies.boxes[i]);
    }
    box_set_index(&outside->barriers);
    for (int i = 0; i < outside->barriers.count; i++) {
        outside->barriers_end = max_of(outside->barriers_end, outside->barriers.boxes[i].max.y);
    }
}

void outside_mend_near(Level *level, Box changed)
{
    Vec cell = level->grid.cell_size;
    Box near = box_grown_by(changed, vec(2 * cell.x, TOP_WALL_ROWS * cell.y));
    if (box_set_find(&level->outside.skies, near) >= 0) {
        outside_find(level);
    }
}

void outside_free(Outside *outside)
{
    box_set_free(&outside->skies);
    box_set_free(&outside->pits);
    box_set_free(&outside->barriers);
    outside->barriers_end = -INFINITY;
}
