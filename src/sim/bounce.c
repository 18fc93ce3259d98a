// A bounce happens at the moment of impact, and the rest of the slice is flown from there.
// Reversing the end-of-tick speed instead would keep speed gained inside the wall: free energy.
#include "slope.h"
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

// One axis of a slice, at the moment that it is stopped.
typedef struct {
    Axis axis;
    int sign;
    double speed;        // on that axis
    double seconds_left; // of the slice
    Motion motion;       // before it
} Impact;

static void note_rebound(Flight *flight, const Body *body)
{
    flight->rebounded = true;
    flight->rebounded_at = body->position;
}

// A slope turns part of the speed onto the other axis. Returns whether the body flies on.
static bool bounce_off_slope(Flight *flight, Body *body, Impact impact, Vec normal)
{
    Vec velocity = body->velocity;
    velocity.on[impact.axis] = impact.speed;
    double closing_speed = -vec_dot(velocity, normal);
    bool hits = closing_speed > SKIN;
    if (hits) {
        Direction down = flight->stance.down;
        double steepness = contact_steepness((Contact){.normal = normal}, down);
        if (steepness <= 1 ||
            (isfinite(steepness) && vec_dot(velocity, HEADINGS[down].unit) >= 0)) {
            note_rebound(flight, body); // a steep slope is only a wall to a body that is rising
        }
        double kept = flight->stance.bounce * closing_speed;
        bool dies = flight->stance.bounce < 1 && kept <= -vec_dot(flight->change, normal);
        velocity = vec_add(velocity, vec_scale(normal, closing_speed + (dies ? 0 : kept)));
        flight->bounced |= !dies;
        flight->bounced_off = vec(0, 0);
    } else if (vec_dot(velocity, velocity) < SKIN) { // it starts to roll
        Vec pull = {0};
        pull.on[impact.axis] = impact.motion.acceleration * impact.seconds_left;
        pull = vec_sub(pull, vec_scale(normal, min_of(vec_dot(pull, normal), 0)));
        velocity = vec_add(velocity, pull);
    }
    if (impact.axis == AXIS_X) { // y is still to be flown, and must set out at its new speed
        flight->first_velocity.y += velocity.y - body->velocity.y;
    }
    body->velocity = velocity;
    return hits;
}

// Returns whether the body flies on.
static bool bounce_head_on(Flight *flight, Body *body, Impact impact, const StepContext *context)
{
    Axis axis = impact.axis;
    double bounce = flight->stance.bounce;
    Vec surface = surface_velocity(flight, body, axis, impact.sign, context);
    double closing_speed = impact.sign * (impact.speed - surface.on[axis]);
    if (closing_speed < 0) { // it has only caught up with a platform that is faster
        body->velocity.on[axis] = impact.speed + impact.motion.acceleration * impact.seconds_left;
        return false;
    }
    flight->blocked |= side_toward(axis, impact.sign);

    // A rebound that gravity would undo within a tick is the end of bouncing, not a jitter.
    double rebound = bounce * closing_speed;
    if (rebound <= (bounce < 1 ? max_of(impact.sign * flight->change.on[axis], 0) : 0)) {
        return false;
    }
    bool euler = context->tuning->world.integrator == INTEGRATOR_EULER;
    double due = euler ? take_change_due(flight, axis, impact.seconds_left) : 0;
    body->velocity.on[axis] = surface.on[axis] - impact.sign * rebound - bounce * due;
    flight->bounced = true;
    flight->bounced_off = surface;
    if (side_toward(axis, impact.sign) == HEADINGS[flight->stance.down].floor) {
        note_rebound(flight, body);
    }
    return true;
}

// A body that only brushes a wall that leans goes on along it, as one that does not bounce would.
static void brush_past(Flight *flight, Body *body, Impact impact, Contact contact,
                       const StepContext *context)
{
    Direction down = flight->stance.down;
    if (impact.axis != HEADINGS[down].axis || contact_is_walkable(contact, down, context->tuning) ||
        has_quirk(context, QUIRK_OVERHANGS_ARE_FLAT)) {
        return;
    }
    double change = impact.motion.acceleration * impact.seconds_left;
    double distance = (impact.speed + change / 2) * impact.seconds_left;
    if (!slope_move(body, impact.axis, distance, (Stance){.down = down}, context)) {
        body->velocity.on[impact.axis] = impact.speed + change;
    }
}

static double seconds_to_impact(Motion motion, int sign, double travelled, double impact_speed)
{
    if (sign * motion.speed > 0) {
        return 2 * travelled / (motion.speed + impact_speed);
    }
    return motion.acceleration != 0 ? (impact_speed - motion.speed) / motion.acceleration : 0;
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
        double distance = (motion.speed + change / 2) * seconds;
        *velocity = motion.speed + change;
        if (!move_or_stop(body, axis, distance, flight->stance, context)) {
            break;
        }
        flight->bounces = box_union(flight->bounces, box_of_point(body->position));

        int sign = sign_of(distance);
        double travelled = body->position.on[axis] - start;
        double speed = sign * motion_speed_after(motion, travelled);
        seconds -= seconds_to_impact(motion, sign, travelled, speed);
        Impact impact = {axis, sign, speed, seconds, motion};
        Box box = body_box(body);
        Contact contact = level_has_edges(context->terrain.level) && !flight->stance.on_ground
                              ? terrain_contact(&context->terrain, &box, axis, sign, 0)
                              : (Contact){0};
        if (!contact_is_slope(contact)) {
            if (!bounce_head_on(flight, body, impact, context)) {
                break;
            }
        } else if (!bounce_off_slope(flight, body, impact, contact.normal)) {
            brush_past(flight, body, impact, contact, context);
            break;
        }
        motion.speed = *velocity;
    }
    if (euler && flight->slices_left == 0) {
        *velocity += flight->change_due.on[axis];
    }
}

RARELY_CALLED void flight_bounce(Flight *flight, Body *body, const StepContext *context)
{
    flight->bounces = box_of_point(body->position);
    bounce_along(flight, body, AXIS_X, context);
    bounce_along(flight, body, AXIS_Y, context);
}
