// One tick of a body's motion. It is flown in slices of a few pixels, so that even a very fast
// body, or a very long tick, follows its curve and meets things in the order that they lie.
#pragma once

#include "body.h"
#include "sweep.h"

// What a flight needs to know of its body, beside the motion.
typedef struct {
    Direction down;
    bool on_ground; // so it keeps to a slope that drops away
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

    // Of the latest slice.
    Vec first_position, first_velocity, slice_change;
    Box path; // holds everywhere that the centre went, bounces included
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

// The latest slice as a straight line, or if it was not one, as the box round it.
Sweep flight_sweep(const Flight *flight, Vec from, Vec to);

// Moves through the slice with bounces (bounce.c).
void flight_bounce(Flight *flight, Body *body, const StepContext *context);

// A whole tick, for a body that touches nothing on its way. The path is that of all its slices.
Flight flight_fly(Body *body, Vec change, Stance stance, const StepContext *context);

// At the end: whether the body rests on a floor. If so, it stops falling.
bool flight_settle(const Flight *flight, Body *body, const StepContext *context);

// How fast a body goes after some distance: v² = u² + 2as.
static inline double motion_speed_after(Motion motion, double distance)
{
    return sqrt(max_of(motion.speed * motion.speed + 2 * motion.acceleration * distance, 0));
}
