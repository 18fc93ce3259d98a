// A moving square, and how velocity and acceleration move it for one tick. The player, walkers
// and balls differ only in the change of velocity that they ask for.
#pragma once

#include "step_context.h"

#include <math.h>

typedef struct {
    Vec position; // of the centre
    Vec velocity;
    double half; // half the side
} Body;

// One tick of motion. It is flown in slices of a few pixels, so that even a very fast body, or a
// very long tick, follows its curve and meets things in the order that they lie along it.
typedef struct {
    int slices, slices_left;
    double slice_seconds;
    Vec slice_change; // of velocity, spread over each slice
    Vec final_change; // of velocity, after the last slice
    Vec tick_change;
    double bounce;
    Box path;      // holds everywhere that the centre went in the latest slice, bounces included
    Sides blocked; // so far
    bool bounced;
} Flight;

static inline Body body_standing_at(Vec feet, double size)
{
    return (Body){.position = vec(feet.x, feet.y - size / 2), .half = size / 2};
}

static inline Box body_box(const Body *body)
{
    return box_grown(box_of_point(body->position), body->half);
}

static inline Vec body_bottom_centre(const Body *body)
{
    return vec(body->position.x, body->position.y + body->half);
}

// How fast a body goes after a distance under constant acceleration: v² = u² + 2as.
static inline double speed_after(double speed, double acceleration, double distance)
{
    return sqrt(max_of(speed * speed + 2 * acceleration * distance, 0));
}

// Moves along one axis, stopping flush at whatever is in the way. Returns the blocked side, if any.
Sides body_slide(Body *body, Axis axis, double distance, const Terrain *terrain);

// `change` is the tick's change of velocity: acceleration × dt. `bounce` is the share of its
// speed that the body keeps on impact.
void flight_begin(Flight *flight, Body *body, Vec change, double bounce,
                  const StepContext *context);

// Flies the next slice; call it while slices are left.
void flight_advance(Flight *flight, Body *body, const Terrain *terrain);

// A whole tick of motion. Returns the blocked sides.
Sides body_step(Body *body, Vec change, double bounce, const StepContext *context);

// After a step: whether the body rests on a floor in the direction `down`. If so, it stops falling.
bool body_settle(Body *body, Sides blocked, Direction down, double bounce, const Terrain *terrain);

// Whether the body has left the map by the bottom, or by the top while gravity pulls that way.
bool body_fell_out(const Body *body, Direction down, const Level *level);
