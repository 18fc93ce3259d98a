#include "zones.h"

Direction zones_down_at(const Level *level, Vec point, bool diagonals)
{
    if (level->sets[BOXES_ZONE].count == 0) {
        return DIRECTION_DOWN;
    }
    // A zone at the top of the map goes on above it, so that falling up and out is a real fall.
    point.y = max_of(point.y, level_top_at(level, point) + 1);
    int zone = box_set_find(&level->sets[BOXES_ZONE], box_grown(box_of_point(point), 2 * SKIN));
    Direction down =
        zone < 0 ? DIRECTION_DOWN : *(const Direction *)level_thing(level, BOXES_ZONE, zone);
    return diagonals || down < DIRECTION_DOWN_LEFT ? down : DIRECTION_DOWN;
}
