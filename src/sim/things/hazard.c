#include "hazard.h"

#include "slope.h"

// A hazard gives way by a quarter of the player's size on each side, or a quarter of its own if
// that is less: even a sliver of lava on the floor still hurts.
Box hazard_hurting_box(Box hazard, Vec player_size)
{
    Vec size = box_size(hazard);
    Vec inset = vec(min_of(size.x, player_size.x) / 4, min_of(size.y, player_size.y) / 4);
    return (Box){vec_add(hazard.min, inset), vec_sub(hazard.max, inset)};
}

static bool hurts(Box hazard, Sweep sweep, Vec player_size)
{
    return sweeps_meet(sweep, (Sweep){hazard_hurting_box(hazard, player_size)});
}

// An outline cannot be shrunk so easily, so the player gives way instead, by as much.
static bool outlines_hurt(const Level *level, Box area, Sweep sweep, Vec player_size)
{
    const BoxSet *set = &level->sets[BOXES_OUTLINE];
    Nearby nearby = box_set_near(set, area);
    for (int i = 0; i < nearby.count; i++) {
        const Outline *outline = &level->outlines[nearby.index[i]];
        Box box = set->boxes[nearby.index[i]];
        Vec inset = vec_sub(box.min, hazard_hurting_box(box, player_size).min);
        if (outline->flag == TILE_HAZARD && box_overlaps(box, area) &&
            outline_overlaps(outline, level->edges,
                             (Sweep){box_grown_by(sweep.box, inset), sweep.move})) {
            return true;
        }
    }
    return false;
}

bool hazards_near(const Level *level, Box area)
{
    return box_set_find(&level->sets[BOXES_HAZARD], area) >= 0 ||
           tile_grid_has(&level->grid, area, TILE_HAZARD) ||
           (level->has_hazard_outlines && box_set_find(&level->sets[BOXES_OUTLINE], area) >= 0);
}

bool hazards_hurt(const Level *level, Sweep sweep, Vec player_size)
{
    Box area = box_union(sweep.box, box_moved(sweep.box, sweep.move));
    const BoxSet *hazards = &level->sets[BOXES_HAZARD];
    Nearby nearby = box_set_near(hazards, area);
    for (int i = 0; i < nearby.count; i++) {
        if (hurts(hazards->boxes[nearby.index[i]], sweep, player_size)) {
            return true;
        }
    }
    CellRange cells = tile_grid_under(&level->grid, area);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if ((tile_grid_at(&level->grid, column, row) & TILE_HAZARD) &&
                hurts(tile_grid_box(&level->grid, column, row), sweep, player_size)) {
                return true;
            }
        }
    }
    return outlines_hurt(level, area, sweep, player_size);
}

static bool touches_hazard(const Level *level, Box box)
{
    return hazards_hurt(level, (Sweep){box}, vec(0, 0)); // for no size, nothing gives way
}

// The foothold is safe if it lies under either half of the sole, or its middle, and that is clear.
RARELY_CALLED bool hazards_cover_foothold(Box box, Direction toward, const StepContext *context)
{
    const Terrain *terrain = &context->terrain;
    const Heading *heading = &HEADINGS[toward];
    Box sole = box_face(box, direction_opposite(toward), box_size(box).on[heading->axis] / 4);
    if (has_quirk(context, QUIRK_SPIKE_FOOTHOLD) || !touches_hazard(terrain->level, sole)) {
        return false;
    }
    Contact floor = terrain_contact(terrain, &box, heading->axis, heading->sign, 0);
    if (floor.room > SKIN) {
        return false;
    }
    Axis along = axis_across(heading->axis);
    double middle = box_centre(box).on[along];
    // A box stands on a slope by one corner, and the rest of it is this far clear.
    double reach = box_size(box).on[along] * contact_steepness(floor, toward);
    for (int side = -1; side <= 1; side++) {
        Box part = sole;
        part.min.on[along] = side < 0 ? box.min.on[along] : middle - 2 * SKIN;
        part.max.on[along] = side > 0 ? box.max.on[along] : middle + 2 * SKIN;
        if (terrain_within(terrain, part, heading->axis, heading->sign, reach) &&
            !touches_hazard(terrain->level, part)) {
            return false;
        }
    }
    return true;
}
