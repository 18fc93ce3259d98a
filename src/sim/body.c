#include "body.h"

#include "heap.h"

// In px/s², so that a top speed still means something where there is no gravity.
#define LEAST_SLOWING 1000

static Sides slide_toward(Body *body, Axis axis, int sign, double reach, const Terrain *terrain)
{
    Box box = body_box(body);
    double room = terrain_room(terrain, &box, axis, sign, reach);
    bool clear = room > reach + SKIN;
    body->position.on[axis] += sign * (clear ? reach : room);
    return clear ? 0 : side_toward(axis, sign);
}

// With the sign spelt out, the compiler makes a sweep for each direction.
Sides body_slide(Body *body, Axis axis, double distance, const Terrain *terrain)
{
    if (distance > 0) {
        return slide_toward(body, axis, 1, distance, terrain);
    }
    return distance < 0 ? slide_toward(body, axis, -1, -distance, terrain) : 0;
}

Fall body_limit_fall(Body *body, Direction down, Fall fall, const StepContext *context)
{
    double speed = body_falling_speed(body, down);
    double constant_speed = context->tuning->fall.constant_speed;
    if (constant_speed > 0 && speed >= 0) {
        fall.top_speed = min_of(constant_speed, fall.top_speed);
        body_set_falling_speed(body, down, max_of(speed, fall.top_speed));
    }
    if (speed > fall.top_speed && has_quirk(context, QUIRK_SUDDEN_FALL_CAP)) {
        body_set_falling_speed(body, down, fall.top_speed);
    } else if (speed > fall.top_speed) {
        double slowing = max_of(fall.gravity, LEAST_SLOWING) * context->dt;
        fall.top_speed = max_of(fall.top_speed, speed - slowing);
    }
    return fall;
}

// Up comes first, so that of two ways out of a floor the nearer to standing on it wins.
bool body_move_clear(Body *body, double reach, int side, BodyTest *suits, const void *argument,
                     const Terrain *terrain)
{
    const Vec ways[] = {vec(0, -1),    vec(side, 0),   vec(-side, 0), vec(0, 1),
                        vec(side, -1), vec(-side, -1), vec(side, 1),  vec(-side, 1)};
    for (int px = 0; px <= reach; px++) {
        for (int i = 0; i < (px == 0 ? 1 : COUNT_OF(ways)); i++) {
            Body moved = *body;
            moved.position = vec_add(body->position, vec_scale(ways[i], px));
            if (terrain_overlaps(terrain, body_box(&moved))) {
                continue;
            }
            Body flush = moved; // it need not have been a whole number of pixels
            body_slide(&flush, AXIS_X, -ways[i].x * (px > 0), terrain);
            body_slide(&flush, AXIS_Y, -ways[i].y * (px > 0), terrain);
            if (!suits || suits(&flush, argument)) {
                *body = flush;
                return true;
            }
        }
    }
    return false;
}

RARELY_CALLED static bool fell_out_of_area(const Body *body, Direction down, const Level *level)
{
    Vec head = vec(body->position.x, body->position.y - body->half.y);
    if (HEADINGS[down].unit.y < 0) {
        // A low sky ends at the pit of the area above, which must not be a floor.
        return body_is_above(body, level) ||
               outside_is_pit(level, vec(head.x, head.y - 4 * SKIN), 0);
    }
    return outside_is_pit(level, head, 2 * body->half.y);
}

bool body_fell_out(const Body *body, Direction down, const Level *level)
{
    bool below = body->position.y - body->half.y > level->bounds.max.y;
    bool above = body->position.y + body->half.y < level->bounds.min.y;
    return below || (above && HEADINGS[down].unit.y < 0) ||
           (level->areas.count > 0 && fell_out_of_area(body, down, level));
}
