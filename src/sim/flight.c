#include "flight.h"

#include "slope.h"
#include "step.h"

enum { SLICE_PX = 8, MOST_SLICES = 1024 };

static double fastest_speed(Vec velocity, Vec change, int integrator)
{
    if (integrator == INTEGRATOR_EXACT) {
        return max_of(fabs(velocity.x) + fabs(change.x), fabs(velocity.y) + fabs(change.y));
    }
    velocity = integrator == INTEGRATOR_EULER ? velocity : vec_add(velocity, change);
    return max_of(fabs(velocity.x), fabs(velocity.y));
}

void flight_plan(Flight *flight, const Body *body, Vec change, Stance stance,
                 const StepContext *context)
{
    vec_copy(&flight->change, &change);
    vec_copy(&flight->change_due, &change);
    vec_copy(&flight->slice_change, &change);
    flight->stance = stance;
    flight->blocked = 0;
    flight->bounced = flight->rebounded = false;
    flight->slices = 1;
    flight->slice_seconds = context->dt;
    double speed = fastest_speed(body->velocity, change, context->tuning->world.integrator);
    if (speed * context->dt > SLICE_PX) {
        flight->slices = (int)min_of(speed * context->dt / SLICE_PX + 1, MOST_SLICES);
        flight->slice_seconds /= flight->slices;
    }
    flight->slices_left = flight->slices;
}

// Slicing must not make a rough integrator better: Euler still accelerates only at the end of the
// tick, and semi-implicit Euler only at its start.
static Vec change_in_slice(const Flight *flight, int integrator)
{
    switch (integrator) {
    case INTEGRATOR_EULER:
        return flight->slices_left == 1 ? flight->change_due : vec(0, 0);
    case INTEGRATOR_SEMI_IMPLICIT:
        return flight->slices_left == flight->slices ? flight->change : vec(0, 0);
    default:
        return vec_scale(flight->change, 1.0 / flight->slices);
    }
}

void flight_begin_slice(Flight *flight, const Body *body, const StepContext *context)
{
    if (flight->slices > 1) {
        flight->slice_change = change_in_slice(flight, context->tuning->world.integrator);
    }
    vec_copy(&flight->first_position, &body->position);
    vec_copy(&flight->first_velocity, &body->velocity);
    flight->slices_left--;
}

Motion flight_motion(const Flight *flight, Axis axis, const StepContext *context)
{
    double speed = flight->first_velocity.on[axis];
    double change = flight->slice_change.on[axis];
    switch (context->tuning->world.integrator) {
    case INTEGRATOR_EULER:
        return (Motion){speed, 0};
    case INTEGRATOR_SEMI_IMPLICIT:
        return (Motion){speed + change, 0};
    default:
        return (Motion){speed, change / flight->slice_seconds};
    }
}

Sweep flight_sweep(const Flight *flight, Vec from, Vec to)
{
    return flight->bounced ? (Sweep){box_union(flight_path(flight), box_of_point(from))}
                           : (Sweep){box_of_point(from), vec_sub(to, from)};
}

INLINE_ALL_CALLS void flight_fly(Flight *flight, Body *body, Vec change, Stance stance, Box *path,
                                 const StepContext *context)
{
    flight_plan(flight, body, change, stance, context);
    while (flight->slices_left > 0) {
        fly_slice(body, flight, context);
        if (path) {
            *path = box_union(*path, flight_path(flight));
        }
    }
}

static bool rests_on_floor(const Body *body, Direction down, const StepContext *context)
{
    Box box = body_box(body);
    Contact floor =
        terrain_contact(&context->terrain, &box, HEADINGS[down].axis, HEADINGS[down].sign, 0);
    return floor.room <= SKIN && (!floor.edge || contact_is_walkable(floor, down, context->tuning));
}

bool flight_settle(const Flight *flight, Body *body, const StepContext *context)
{
    Direction down = flight->stance.down;
    double falling_speed = body_falling_speed(body, down);
    if (falling_speed < 0) {
        return false;
    }
    // A body can also lie on a floor that it did not hit, as when there is no gravity.
    bool hit = flight->blocked & HEADINGS[down].floor;
    if (!(hit && falling_speed == 0) && !rests_on_floor(body, down, context)) {
        // Euler adds gravity after the move, so a body that is wedged between steep slopes has
        // speed again. It stands, and keeps that speed, by which it finds the wedge in the next
        // tick.
        return hit && context->tuning->world.integrator == INTEGRATOR_EULER &&
               !has_quirk(context, QUIRK_WEDGE_IS_AIR) &&
               terrain_within(&context->terrain, body_box(body), HEADINGS[down].axis,
                              HEADINGS[down].sign, 0);
    }
    if (hit || flight->stance.bounce == 0) {
        body->velocity.on[HEADINGS[down].axis] = 0;
    }
    return true;
}
