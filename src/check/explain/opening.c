#include "opening.h"

#include "level/terrain.h"

// The room for a speck, across the way through.
static double room_across(const Terrain *terrain, Vec point, Axis axis, double reach)
{
    Box speck = box_grown(box_of_point(point), 0.01);
    if (terrain_overlaps(terrain, speck)) {
        return INFINITY;
    }
    return min_of(terrain_room(terrain, &speck, axis, -1, reach), reach) +
           min_of(terrain_room(terrain, &speck, axis, 1, reach), reach);
}

// At the mouth, only the leading side of the box is in the opening. That is the tightest side.
void opening_find_inside(Opening *opening, const Level *level)
{
    Terrain terrain = terrain_of(level, NULL);
    terrain.ignore_one_ways = true;
    opening->inside = opening->at;
    double least = INFINITY;
    for (Direction way = 0; way <= DIRECTION_RIGHT; way++) {
        Axis along = HEADINGS[way].axis;
        Axis across = axis_across(along);
        Vec point =
            vec_add(opening->at, vec_scale(HEADINGS[way].unit, opening->fits.on[along] / 2 + 0.25));
        double room = room_across(&terrain, point, across, opening->size.on[across]);
        if (opening->fits.on[across] < opening->size.on[across] && room < least) {
            least = room;
            opening->inside = point;
        }
    }
}
