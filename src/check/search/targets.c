#include "targets.h"

#include "level/zones.h"
#include "slope.h"
#include "state_key.h"
#include "things/hazard.h"
#include "things/track.h"

// Lets the player's box down by at most `reach`. True if it then stands, and lives.
static bool find_footing(Vec *centre, Direction down, double reach, const Level *level,
                         const Tuning *tuning, const Gauge *gauge)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    Box box = box_grown_by(box_of_point(*centre), gauge->half);
    Contact floor = terrain_contact(&terrain, &box, heading->axis, heading->sign, reach);
    if (floor.room > reach || !contact_is_walkable(floor, down, tuning)) {
        return false;
    }
    centre->on[heading->axis] += heading->sign * floor.room;
    box = box_grown_by(box_of_point(*centre), gauge->half);
    return !terrain_overlaps(&terrain, box) && !outside_is_barred(level, box) &&
           zones_down_at(level, *centre, false) == down &&
           box_set_find(&level->sets[BOXES_SPRING], box) < 0 &&
           !hazards_hurt(level, (Sweep){box}, box_size(box));
}

bool target_at_place(Target *target, Vec centre, double reach, const Level *level,
                     const Tuning *tuning, const Gauge *gauge)
{
    Direction down = zones_down_at(level, centre, false);
    if (!find_footing(&centre, down, gauge->px, level, tuning, gauge)) {
        return false;
    }
    *target = (Target){TARGET_PLACE, box_of_point(centre), key_of_place(centre, down, gauge), down,
                       .miss = INFINITY};
    for (int sign = -1; sign <= 1; sign += 2) {
        double good = 0;
        for (double step = min_of(reach, gauge->px); step > 1.0 / 512;) {
            Vec further = vec_add(centre, floor_frame(down, sign * (good + step), 0));
            if (good + step <= reach && find_footing(&further, down, SKIN, level, tuning, gauge)) {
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

static void add(Pile *targets, Target target, Budget *budget)
{
    Target *room = pile_add(targets, budget);
    if (room) {
        *room = target;
        room->miss = INFINITY;
    }
}

static void list_places(Pile *targets, const Level *level, const Tuning *tuning, const Field *field,
                        const Gauge *gauge, Budget *budget)
{
    // Only a level too large for the field's usual cells is looked over more coarsely.
    double step = max_of(gauge->px, field->cell_px / 2);
    Vec first = vec(floor(level->bounds.min.x / step), floor(level->bounds.min.y / step) - 2);
    int columns = (int)(box_size(level->bounds).x / step) + 1;
    int rows = (int)(box_size(level->bounds).y / step) + 3;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            Vec centre = vec_scale(vec_add(first, vec(column + 0.5, row + 0.5)), step);
            Target target;
            if (field_is_inside(field, centre) &&
                target_at_place(&target, centre, gauge->px / 2, level, tuning, gauge)) {
                add(targets, target, budget);
            }
        }
    }
}

void targets_list(Pile *targets, const Level *level, const Tuning *tuning, const Field *field,
                  const Gauge *gauge, bool with_coins, Budget *budget)
{
    for (BoxKind k = 0; k < BOXES_COUNT; k++) {
        const BoxSet *set = &level->sets[k];
        TargetKind kind = k == BOXES_GOAL   ? TARGET_GOAL
                          : k == BOXES_COIN ? TARGET_COIN
                                            : TARGET_THING;
        Vec margin = BOX_KINDS[k].effect == ACTS_INSIDE ? vec(0, 0) : gauge->half;
        bool wanted = BOX_KINDS[k].is_waypoint && (kind != TARGET_COIN || with_coins);
        for (int i = 0; wanted && i < set->count; i++) {
            Box box = box_grown(box_grown_by(set->boxes[i], margin), -4 * SKIN);
            add(targets, (Target){kind, box, .index = i}, budget);
        }
    }
    for (int i = 0; i < level->track_count; i++) {
        Box box = box_grown_by(gauge->ranges[i].box, gauge->half);
        add(targets, (Target){TARGET_PLATFORM, box, .index = i}, budget);
    }
    list_places(targets, level, tuning, field, gauge, budget);
}

Box target_box(const Target *target, double seconds, const Level *level, const Gauge *gauge)
{
    if (target->kind != TARGET_PLATFORM) {
        return target->box;
    }
    Platform platform = {0};
    platform_step(&platform, &level->tracks[target->index], seconds);
    Box deck = box_face(box_grown_by(platform.box, gauge->half), DIRECTION_DOWN, 0);
    return box_grown_by(deck, vec(-0.25, 0.01));
}

double target_miss(const Target *target, Vec centre, double seconds, const Level *level,
                   const Gauge *gauge)
{
    Box box = target_box(target, seconds, level, gauge);
    return max_of(max_of(box.min.x - centre.x, centre.x - box.max.x), 0) * (1 + target->extra.x) +
           max_of(max_of(box.min.y - centre.y, centre.y - box.max.y), 0) * (1 + target->extra.y);
}
