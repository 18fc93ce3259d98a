#include "body.h"

Sides body_slide(Body *body, Axis axis, double distance, const Terrain *terrain)
{
    if (distance == 0) {
        return 0;
    }
    int sign = distance > 0 ? 1 : -1;
    double reach = fabs(distance);
    Box box = body_box(body);
    double room = terrain_room(terrain, &box, axis, sign, reach);
    if (room > reach + SKIN) {
        body->position.on[axis] += distance;
        return 0;
    }
    body->position.on[axis] += sign * room;
    return side_toward(axis, sign);
}

Fall body_limit_fall(Body *body, Direction down, Fall fall, double constant_speed)
{
    double speed = body_falling_speed(body, down);
    if (constant_speed > 0 && speed >= 0) {
        fall.top_speed = min_of(constant_speed, fall.top_speed);
        body_set_falling_speed(body, down, fall.top_speed);
    } else if (speed > fall.top_speed) {
        body_set_falling_speed(body, down, fall.top_speed);
    }
    return fall;
}

bool body_fell_out(const Body *body, Direction down, const Level *level)
{
    bool below = body->position.y - body->half > level->bounds.max.y;
    bool above = body->position.y + body->half < level->bounds.min.y;
    return below || (above && HEADINGS[down].unit.y < 0);
}
