#include "body.h"

#include <math.h>

enum { SLICE_PX = 8, MOST_SLICES = 1024, MOST_BOUNCES_IN_A_SLICE = 16 };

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

// Under constant acceleration, distance is the average of the first and last speeds, times time.
// That is exact for any length of time, which is why the arc is the same at every tick rate.
static Sides fly(Body *body, Axis axis, double change, double seconds, const Terrain *terrain)
{
    double speed = body->velocity.on[axis];
    Sides blocked = body_slide(body, axis, (speed + change / 2) * seconds, terrain);
    body->velocity.on[axis] = blocked ? 0 : speed + change;
    return blocked;
}

// Euler accelerates after moving. A bounce ends one move and starts another, so the share of the
// change that was due for the time before it is handed over now.
static double take_owed_change(Flight *flight, Axis axis, double slice_seconds_left)
{
    if (flight->final_change.on[axis] == 0) {
        return 0;
    }
    double slices_to_go = flight->slices_left - 1 + slice_seconds_left / flight->slice_seconds;
    double later = flight->tick_change.on[axis] * max_of(slices_to_go, 0) / flight->slices;
    double owed = flight->final_change.on[axis] - later;
    flight->final_change.on[axis] = later;
    return owed;
}

// A bounce happens at the moment of impact, and the rest of the slice is flown from there.
// Reversing the end-of-tick speed instead would keep speed gained inside the wall: free energy.
static void fly_bouncing(Flight *flight, Body *body, Axis axis, const Terrain *terrain)
{
    double seconds = flight->slice_seconds;
    double acceleration = flight->slice_change.on[axis] / seconds;
    for (int i = 0; i < MOST_BOUNCES_IN_A_SLICE && seconds > 0; i++) {
        double start = body->position.on[axis];
        double speed = body->velocity.on[axis];
        Sides blocked = fly(body, axis, acceleration * seconds, seconds, terrain);
        if (!blocked) {
            return;
        }
        flight->blocked |= blocked;
        flight->path = box_union(flight->path, box_of_point(body->position));

        int sign = blocked == side_toward(axis, 1) ? 1 : -1;
        double travelled = body->position.on[axis] - start;
        double impact = sign * speed_after(speed, acceleration, travelled);
        double rebound = flight->bounce * fabs(impact);

        // A rebound that gravity would undo within a tick is the end of bouncing, not a jitter.
        double pull = sign * flight->tick_change.on[axis];
        if (rebound <= (flight->bounce < 1 ? max_of(pull, 0) : 0)) {
            return;
        }
        bool came_straight = sign * speed > 0;
        seconds -=
            came_straight ? 2 * travelled / (speed + impact) : (impact - speed) / acceleration;
        double owed = take_owed_change(flight, axis, seconds);
        body->velocity.on[axis] = -sign * rebound - flight->bounce * owed;
        flight->bounced = true;
    }
}

// The three integrators differ only in when the tick's change of velocity is applied.
void flight_begin(Flight *flight, Body *body, Vec change, double bounce, const StepContext *context)
{
    Integrator integrator = (Integrator)context->tuning->world.integrator;
    if (integrator == INTEGRATOR_SEMI_IMPLICIT) { // before moving
        body->velocity = vec_add(body->velocity, change);
    }
    Vec during = vec_scale(change, integrator == INTEGRATOR_EXACT);
    flight->final_change = vec_scale(change, integrator == INTEGRATOR_EULER); // after moving
    flight->tick_change = change;
    flight->bounce = bounce;
    flight->blocked = 0;
    flight->bounced = false;

    flight->slices = 1;
    flight->slice_seconds = context->dt;
    double fastest =
        max_of(fabs(body->velocity.x) + fabs(during.x), fabs(body->velocity.y) + fabs(during.y));
    if (fastest * context->dt > SLICE_PX) {
        flight->slices = (int)min_of(fastest * context->dt / SLICE_PX + 1, MOST_SLICES);
        flight->slice_seconds /= flight->slices;
        during = vec_scale(during, 1.0 / flight->slices);
    }
    flight->slice_change = during;
    flight->slices_left = flight->slices;
}

void flight_advance(Flight *flight, Body *body, const Terrain *terrain)
{
    flight->path = box_of_point(body->position);
    if (flight->bounce > 0) {
        fly_bouncing(flight, body, AXIS_X, terrain);
        fly_bouncing(flight, body, AXIS_Y, terrain);
    } else {
        flight->blocked |=
            fly(body, AXIS_X, flight->slice_change.x, flight->slice_seconds, terrain);
        flight->blocked |=
            fly(body, AXIS_Y, flight->slice_change.y, flight->slice_seconds, terrain);
    }
    flight->path = box_union(flight->path, box_of_point(body->position));
    if (--flight->slices_left == 0) {
        body->velocity.x += flight->final_change.x;
        body->velocity.y += flight->final_change.y;
    }
}

INLINE_ALL_CALLS Sides body_step(Body *body, Vec change, double bounce, const StepContext *context)
{
    Flight flight;
    flight_begin(&flight, body, change, bounce, context);
    while (flight.slices_left > 0) {
        flight_advance(&flight, body, &context->terrain);
    }
    return flight.blocked;
}

bool body_settle(Body *body, Sides blocked, Direction down, double bounce, const Terrain *terrain)
{
    Axis axis = HEADINGS[down].axis;
    int sign = HEADINGS[down].sign;
    double falling_speed = sign * body->velocity.on[axis];
    if (falling_speed < 0) {
        return false;
    }
    // A body can also lie on a floor that it did not hit, as when there is no gravity.
    bool stopped = falling_speed == 0 && (blocked & side_toward(axis, sign));
    if (!stopped && !terrain_within(terrain, body_box(body), axis, sign, 0)) {
        return false;
    }
    if (bounce == 0 || (blocked & side_toward(axis, sign))) {
        body->velocity.on[axis] = 0;
    }
    return true;
}

bool body_fell_out(const Body *body, Direction down, const Level *level)
{
    bool below = body->position.y - body->half > level->bounds.max.y;
    bool above = body->position.y + body->half < level->bounds.min.y;
    return below || (above && HEADINGS[down].unit.y < 0);
}
