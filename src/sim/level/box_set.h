// Boxes that never move, indexed so that the cost of a tick does not grow with the map.
//
// The set is cut into strips across its longer side, and each strip lists the boxes that reach
// into it. The lists lie end to end, so the boxes near any area are one slice of one array.
#pragma once

#include "geometry.h"

#include <stddef.h>

typedef struct {
    Box *boxes;
    void *data; // an item for each box, if they were added with any
    int count;

    Axis axis;
    double start, strips_per_px, last_strip;
    int *strip_starts; // where each strip's list begins in `members`, and one past the last
    int *members;
} BoxSet;

// Indexes of boxes that may touch an area. A box can be listed more than once.
typedef struct {
    const int *index;
    int count;
} Nearby;

void box_set_add(BoxSet *set, Box box);
void box_set_add_with(BoxSet *set, Box box, const void *data, size_t size);

// Call after the last box is added, and before any look-up.
void box_set_index(BoxSet *set);
void box_set_free(BoxSet *set);

static inline int box_set_strip(const BoxSet *set, double coordinate)
{
    return (int)clamp((coordinate - set->start) * set->strips_per_px, 0, set->last_strip);
}

static inline Nearby box_set_near(const BoxSet *set, Box area)
{
    if (set->count == 0) {
        return (Nearby){NULL, 0};
    }
    bool wide = set->axis == AXIS_X;
    int first = set->strip_starts[box_set_strip(set, wide ? area.min.x : area.min.y)];
    int end = set->strip_starts[box_set_strip(set, wide ? area.max.x : area.max.y) + 1];
    return (Nearby){set->members + first, end - first};
}

// The last-added box that overlaps `area`, or -1.
static inline int box_set_find(const BoxSet *set, Box area)
{
    int found = -1;
    Nearby nearby = box_set_near(set, area);
    for (int i = 0; i < nearby.count; i++) {
        if (nearby.index[i] > found && box_overlaps(set->boxes[nearby.index[i]], area)) {
            found = nearby.index[i];
        }
    }
    return found;
}

// How far `box` can move before it meets `obstacle`; infinite if that is not in its way.
static inline double box_room(const Box *box, const Box *obstacle, Axis axis, int sign)
{
    double gap = box_gap(box, obstacle, axis, sign);
    return gap >= -SKIN && box_overlaps_on(box, obstacle, axis_across(axis)) ? gap : INFINITY;
}

// The same for a whole set, which is looked at only within `reach`.
static inline double box_set_room(const BoxSet *set, const Box *box, Axis axis, int sign,
                                  double reach)
{
    if (set->count == 0) {
        return INFINITY;
    }
    double room = INFINITY;
    Nearby nearby = box_set_near(set, box_grown(*box, reach + 2 * SKIN));
    for (int i = 0; i < nearby.count; i++) {
        room = min_of(room, box_room(box, &set->boxes[nearby.index[i]], axis, sign));
    }
    return room;
}
