// A bounce happens at the moment of impact, and the rest of the slice is flown from there.
// Reversing the end-of-tick speed instead would keep speed gained inside the wall: free energy.
#include "step.h"

enum { MOST_BOUNCES_IN_A_SLICE = 16 };

// Euler accelerates after moving. A bounce ends one move and starts another, so the share of the
// change that was due for the time before it is handed over now.
static double take_change_due(Flight *flight, Axis axis, double slice_seconds_left)
{
    if (flight->change_due.on[axis] == 0) {
        return 0;
    }
    double slices_to_go = flight->slices_left + slice_seconds_left / flight->slice_seconds;
    double later = flight->change.on[axis] * max_of(slices_to_go, 0) / flight->slices;
    double due = flight->change_due.on[axis] - later;
    flight->change_due.on[axis] = later;
    return due;
}

// A body that rests on a platform is carried by it, and has no speed of its own to bounce with.
static Vec surface_velocity(const Flight *flight, const Body *body, Axis axis, int sign,
                            const StepContext *context)
{
    bool resting = flight->first_velocity.on[axis] == 0 &&
                   fabs(body->position.on[axis] - flight->first_position.on[axis]) <= SKIN;
    if (resting || has_quirk(context, QUIRK_BOUNCE_IGNORES_DECK)) {
        return vec(0, 0);
    }
    Vec moved = terrain_motion(&context->terrain, body_box(body), axis, sign);
    return vec_scale(moved, context->tuning->world.tick_rate);
}

static void bounce_along(Flight *flight, Body *body, Axis axis, const StepContext *context)
{
    bool euler = context->tuning->world.integrator == INTEGRATOR_EULER;
    double *velocity = &body->velocity.on[axis];
    double seconds = flight->slice_seconds;
    Motion motion = flight_motion(flight, axis, context);
    for (int i = 0; i < MOST_BOUNCES_IN_A_SLICE && seconds > 0; i++) {
        double start = body->position.on[axis];
        double change = motion.acceleration * seconds;
        *velocity = motion.speed + change;
        Sides blocked = move_or_stop(body, axis, (motion.speed + change / 2) * seconds, context);
        if (!blocked) {
            break;
        }
        flight->blocked |= blocked;
        flight->path = box_union(flight->path, box_of_point(body->position));

        int sign = blocked == side_toward(axis, 1) ? 1 : -1;
        double travelled = body->position.on[axis] - start;
        double impact = sign * motion_speed_after(motion, travelled);
        Vec surface = surface_velocity(flight, body, axis, sign, context);
        double closing_speed = sign * (impact - surface.on[axis]);
        if (closing_speed < 0) { // it has only caught up with a platform that is faster
            *velocity = motion.speed + change;
            flight->blocked &= ~blocked;
            break;
        }
        double rebound = flight->bounce * closing_speed;

        // A rebound that gravity would undo within a tick is the end of bouncing, not a jitter.
        double pull = sign * flight->change.on[axis];
        if (rebound <= (flight->bounce < 1 ? max_of(pull, 0) : 0)) {
            break;
        }
        bool came_straight = sign * motion.speed > 0;
        seconds -= came_straight ? 2 * travelled / (motion.speed + impact)
                                 : (impact - motion.speed) / motion.acceleration;
        double due = euler ? take_change_due(flight, axis, seconds) : 0;
        *velocity = motion.speed = surface.on[axis] - sign * rebound - flight->bounce * due;
        flight->bounced = true;
        flight->bounced_off = surface;
    }
    if (euler && flight->slices_left == 0) {
        *velocity += flight->change_due.on[axis];
    }
}

RARELY_CALLED void flight_bounce(Flight *flight, Body *body, const StepContext *context)
{
    bounce_along(flight, body, AXIS_X, context);
    bounce_along(flight, body, AXIS_Y, context);
}
