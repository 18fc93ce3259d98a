#include "gravity.h"

Direction gravity_at(const Level *level, Vec point, bool diagonals)
{
    // A zone at the top of the map goes on above it, so that falling up and out is a real fall.
    point.y = max_of(point.y, level->bounds.min.y + 1);
    int zone = box_set_find(&level->sets[BOXES_ZONE], box_grown(box_of_point(point), 2 * SKIN));
    if (zone < 0 || (!diagonals && level->zones[zone] >= DIRECTION_DOWN_LEFT)) {
        return DIRECTION_DOWN;
    }
    return level->zones[zone];
}

double gravity_pull(Body *body, Direction down, double gravity, double cap,
                    const StepContext *context)
{
    double *velocity = &body->velocity.on[HEADINGS[down].axis];
    int sign = HEADINGS[down].sign;
    double speed = sign * *velocity;

    double constant = context->tuning->fall.constant_speed;
    if (constant > 0 && speed >= 0) {
        *velocity = sign * min_of(constant, cap);
        return 0;
    }
    if (speed > cap) {
        *velocity = sign * cap;
        return 0;
    }
    return min_of(gravity * context->dt, cap - speed);
}
