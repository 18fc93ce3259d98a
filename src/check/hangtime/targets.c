#include "targets.h"

#include "array.h"
#include "level/zones.h"
#include "slope.h"
#include "things/hazard.h"
#include "things/track.h"

// Lets the player's box down by at most `reach`. True if it then stands, and lives.
static bool find_footing(Vec *centre, Direction down, double reach, const Level *level,
                         const Tuning *tuning, const LevelScale *scale)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    Box box = box_grown_by(box_of_point(*centre), scale->half);
    Contact floor = terrain_contact(&terrain, &box, heading->axis, heading->sign, reach);
    if (floor.room > reach || !contact_is_walkable(floor, down, tuning)) {
        return false;
    }
    centre->on[heading->axis] += heading->sign * floor.room;
    box = box_grown_by(box_of_point(*centre), scale->half);
    return !terrain_overlaps(&terrain, box) && !outside_is_barred(level, box) &&
           zones_down_at(level, *centre, false) == down &&
           box_set_find(&level->sets[BOXES_SPRING], box) < 0 &&
           !hazards_hurt(level, (Sweep){box}, box_size(box));
}

bool target_at_place(Target *target, Vec centre, double reach, const Level *level,
                     const Tuning *tuning, const LevelScale *scale)
{
    Direction down = zones_down_at(level, centre, false);
    if (!find_footing(&centre, down, scale->search.px, level, tuning, scale)) {
        return false;
    }
    *target = (Target){TARGET_PLACE, box_of_point(centre), place_key(centre, down, &scale->search),
                       down, .miss = INFINITY};
    for (int sign = -1; sign <= 1; sign += 2) {
        double good = 0;
        for (double step = min_of(reach, scale->search.px); step > 1.0 / 512;) {
            Vec further = vec_add(centre, floor_frame(down, sign * (good + step), 0));
            if (good + step <= reach && find_footing(&further, down, SKIN, level, tuning, scale)) {
                good += step;
            } else {
                step = good < reach ? step / 2 : 0;
            }
        }
        Vec end = vec_add(centre, floor_frame(down, sign * good, 0));
        target->box = box_union(target->box, box_of_point(end));
    }
    return true;
}

static void list_places(Targets *targets, const Level *level, const Tuning *tuning,
                        const DistanceField *field, const LevelScale *scale, Budget *budget)
{
    // Only a level too large for the field's usual cells is looked over more coarsely.
    double step = max_of(scale->search.px, field->cell_px / 2);
    Vec first = vec(floor(level->bounds.min.x / step), floor(level->bounds.min.y / step) - 2);
    int columns = (int)(box_size(level->bounds).x / step) + 1;
    int rows = (int)(box_size(level->bounds).y / step) + 3;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Vec centre = vec_scale(vec_add(first, vec(column + 0.5, row + 0.5)), step);
            Target target;
            if (field_is_inside(field, centre) &&
                target_at_place(&target, centre, scale->search.px / 2, level, tuning, scale)) {
                TRY_APPEND(targets->items, targets->count, budget, target);
            }
        }
    }
}

void targets_list(Targets *targets, const Level *level, const Tuning *tuning,
                  const DistanceField *field, const LevelScale *scale, bool with_coins,
                  Budget *budget)
{
    for (BoxKind k = 0; k < BOXES_COUNT; k++) {
        const BoxSet *set = &level->sets[k];
        TargetKind kind = k == BOXES_GOAL   ? TARGET_GOAL
                          : k == BOXES_COIN ? TARGET_PICKUP
                                            : TARGET_THING;
        Vec margin = BOX_KINDS[k].effect == ACTS_INSIDE ? vec(0, 0) : scale->half;
        bool wanted = BOX_KINDS[k].is_waypoint && (kind != TARGET_PICKUP || with_coins);
        for (int i = 0; wanted && i < set->count; i++) {
            Box box = box_grown(box_grown_by(set->boxes[i], margin), -4 * SKIN);
            TRY_APPEND(targets->items, targets->count, budget, (Target){kind, box, .index = i});
        }
    }
    for (int i = 0; i < level->track_count; i++) {
        Box box = box_grown_by(scale->ranges[i].box, scale->half);
        TRY_APPEND(targets->items, targets->count, budget,
                   (Target){TARGET_PLATFORM, box, .index = i});
    }
    list_places(targets, level, tuning, field, scale, budget);
}

Box target_box_at(const Target *target, double seconds, const Level *level, const LevelScale *scale)
{
    if (target->kind != TARGET_PLATFORM) {
        return target->box;
    }
    Platform platform = {0};
    platform_step(&platform, &level->tracks[target->index], seconds);
    Box deck = box_face(box_grown_by(platform.box, scale->half), DIRECTION_DOWN, 0);
    return box_grown_by(deck, vec(-0.25, 0.01));
}
