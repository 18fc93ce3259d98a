// A point that was reached before some change gets a search of its own before it is given up.
#include "unreached.h"

enum {
    CLOSE_UNITS = 3,  // a target is at an expected point if it is this near
    CORE_UNITS = 16,  // a closer look at one point serves all that are this near...
    CLOSER_UNITS = 48 // ...and starts from this near
};

static bool is_missing(const Explorer *explorer, Vec point)
{
    for (Direction down = 0; down < DIRECTION_COUNT; down++) {
        if (hash_set_has(&explorer->tiles, tile_key(point, down))) {
            return false;
        }
    }
    for (int i = 0; i < explorer->first_checkpoint; i++) {
        const Target *target = &explorer->targets.items[i];
        if (target->kind == TARGET_PICKUP && box_holds(target->box, box_of_point(point)) &&
            !target_is_unreached(explorer, i)) {
            return false;
        }
    }
    return true;
}

static Box round_expected(const Explorer *explorer, int index, double units)
{
    return box_grown(box_of_point(explorer->question.expected[index]),
                     explorer_units(explorer, units));
}

static bool expected_is_reached(Errand *errand)
{
    return !is_missing(errand->explorer, errand->explorer->question.expected[errand->subject]);
}

static void note_failed_core(Errand *errand)
{
    Explorer *explorer = errand->explorer;
    TRY_APPEND(explorer->unreached->cores, explorer->unreached->core_count, &explorer->budget,
               round_expected(explorer, errand->subject, CORE_UNITS));
}

static const ErrandKind TO_EXPECTED = {find_anything_new, expected_is_reached, find_take,
                                       note_failed_core, .takes_new_anchors = true};

// The point is made a goal, which the search tries hardest for. On a ceiling that only a law makes
// a floor, there is no target, and the point itself must do.
void expected_look(Explorer *explorer, int index)
{
    const Unreached *unreached = explorer->unreached;
    Vec point = explorer->question.expected[index];
    for (int i = 0; i < unreached->core_count; i++) {
        if (box_holds(unreached->cores[i], box_of_point(point))) {
            return;
        }
    }
    if (!is_missing(explorer, point)) {
        return;
    }
    Errand *errand =
        find_begin(explorer, &TO_EXPECTED, index, round_expected(explorer, index, CLOSER_UNITS));
    bool has_goal = false;
    for (int i = 0; i < explorer->targets.count; i++) {
        Target target = explorer->targets.items[i];
        if (!target_is_in(errand->window, &target) || !target_is_unreached(explorer, i)) {
            continue;
        }
        if ((target.kind == TARGET_PLACE || target.kind == TARGET_PICKUP) &&
            target_is_in(round_expected(explorer, index, CLOSE_UNITS), &target)) {
            target.kind = TARGET_GOAL;
            errand_add_target(errand, target, true);
            has_goal = true;
        } else if (target.kind >= TARGET_THING ||
                   target_is_in(round_expected(explorer, index, 2 * CORE_UNITS), &target)) {
            find_add_target(errand, i, false);
        }
    }
    if (!has_goal) {
        errand_add_target(errand, (Target){TARGET_GOAL, round_expected(explorer, index, 2)}, true);
    }
}
