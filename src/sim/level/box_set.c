#include "box_set.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { NARROWEST_STRIP_PX = 16, MOST_STRIPS = 1 << 16, STRIPS_PER_AVERAGE_BOX = 8 };

void box_set_add(BoxSet *set, Box box)
{
    *APPEND(set->boxes, set->count) = box;
}

void box_set_add_with(BoxSet *set, Box box, const void *data, size_t size)
{
    if (size > 0) {
        set->data = array_grow(set->data, (size_t)set->count, size);
        memcpy((char *)set->data + (size_t)set->count * size, data, size);
    }
    box_set_add(set, box);
}

// Strips are as narrow as they can be without the lists taking much more room than the boxes.
static void choose_strips(BoxSet *set)
{
    Box extent = set->boxes[0];
    Vec total_size = {0};
    for (int i = 0; i < set->count; i++) {
        extent = box_union(extent, set->boxes[i]);
        total_size = vec_add(total_size, box_size(set->boxes[i]));
    }
    Vec size = box_size(extent);
    set->axis = size.y > size.x ? AXIS_Y : AXIS_X;
    set->start = extent.min.on[set->axis];

    double width = max_of(NARROWEST_STRIP_PX, size.on[set->axis] / MOST_STRIPS);
    width = max_of(width, total_size.on[set->axis] / set->count / STRIPS_PER_AVERAGE_BOX);
    set->strips_per_px = 1 / width;
    set->last_strip = floor(size.on[set->axis] / width);
}

static int first_strip(const BoxSet *set, int box)
{
    return box_set_strip(set, set->boxes[box].min.on[set->axis]);
}

static int last_strip(const BoxSet *set, int box)
{
    return box_set_strip(set, set->boxes[box].max.on[set->axis]);
}

void box_set_index(BoxSet *set)
{
    if (set->count == 0) {
        return;
    }
    choose_strips(set);
    int strip_count = (int)set->last_strip + 1;

    // A counting sort: find where each strip's list ends, then fill each list from its end.
    int *starts = heap_alloc((size_t)strip_count + 1, sizeof *starts);
    for (int box = 0; box < set->count; box++) {
        for (int strip = first_strip(set, box); strip <= last_strip(set, box); strip++) {
            starts[strip]++;
        }
    }
    for (int strip = 1; strip <= strip_count; strip++) {
        starts[strip] += starts[strip - 1];
    }
    free(set->members);
    set->members = heap_alloc((size_t)starts[strip_count], sizeof *set->members);
    for (int box = set->count - 1; box >= 0; box--) {
        for (int strip = first_strip(set, box); strip <= last_strip(set, box); strip++) {
            set->members[--starts[strip]] = box;
        }
    }
    free(set->strip_starts);
    set->strip_starts = starts;
}

void box_set_free(BoxSet *set)
{
    free(set->boxes);
    free(set->data);
    free(set->strip_starts);
    free(set->members);
    *set = (BoxSet){0};
}
