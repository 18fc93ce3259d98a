// One tick of a body's motion. It is flown in slices of a few pixels, so that even a very fast
// body, or a very long tick, follows its curve and meets things in the order that they lie.
#pragma once

#include "body.h"
#include "sweep.h"

// What a flight needs to know of its body, beside the motion.
typedef struct {
    Direction down;
    bool on_ground; // so it keeps to a slope that drops away
    bool climbing;  // by a ladder or by thrusters, so a slope that it meets is no landing
    double bounce;  // the share of its speed that it keeps on impact
} Stance;

typedef struct {
    Vec change;     // of velocity, in the whole tick
    Vec change_due; // the part that Euler has still to add, at the end
    Stance stance;
    int slices, slices_left;
    double slice_seconds;
    Sides blocked; // so far
    bool bounced;
    Vec bounced_off; // if so, the velocity of the last surface
    bool rebounded;  // off the ground, and not just off a wall or a ceiling
    Vec rebounded_at;

    // Of the latest slice.
    Vec first_position, first_velocity, slice_change;
    Vec last_position;
    Box bounces; // round where it bounced, if it can
} Flight;

// Within a slice, each axis has a constant acceleration.
typedef struct {
    double speed, acceleration;
} Motion;

void flight_plan(Flight *flight, const Body *body, Vec change, Stance stance,
                 const StepContext *context);
void flight_begin_slice(Flight *flight, const Body *body, const StepContext *context);

// How the latest slice set out.
Motion flight_motion(const Flight *flight, Axis axis, const StepContext *context);

// Holds everywhere that the centre went in the latest slice.
static inline Box flight_path(const Flight *flight)
{
    Box ends = box_union(box_of_point(flight->first_position), box_of_point(flight->last_position));
    return flight->stance.bounce > 0 ? box_union(ends, flight->bounces) : ends;
}

// The latest slice as a straight line, or if it was not one, as the box round it.
Sweep flight_sweep(const Flight *flight, Vec from, Vec to);

// Moves through the slice with bounces (bounce.c).
void flight_bounce(Flight *flight, Body *body, const StepContext *context);

// A whole tick, for a body that touches nothing on its way. Unless `path` is NULL, it is
// widened to hold everywhere that the centre went.
void flight_fly(Flight *flight, Body *body, Vec change, Stance stance, Box *path,
                const StepContext *context);

// At the end: whether the body rests on a floor. If so, it stops falling.
bool flight_settle(const Flight *flight, Body *body, const StepContext *context);

// How fast a body goes after some distance: v² = u² + 2as.
static inline double motion_speed_after(Motion motion, double distance)
{
    return sqrt(max_of(motion.speed * motion.speed + 2 * motion.acceleration * distance, 0));
}
