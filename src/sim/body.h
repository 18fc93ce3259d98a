// A moving square. The player, walkers and balls differ only in the change of velocity that they
// ask for.
#pragma once

#include "level/terrain.h"

typedef struct {
    Vec position; // of the centre
    Vec velocity;
    double half; // half the side
} Body;

// How a body falls in one tick.
typedef struct {
    double gravity, top_speed;
} Fall;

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

// Positive on the way down, whichever way that is.
static inline double body_falling_speed(const Body *body, Direction down)
{
    return HEADINGS[down].sign * body->velocity.on[HEADINGS[down].axis];
}

static inline void body_set_falling_speed(Body *body, Direction down, double speed)
{
    body->velocity.on[HEADINGS[down].axis] = HEADINGS[down].sign * speed;
}

// Moves along one axis, up to whatever is in the way. Returns the blocked side, if any.
Sides body_slide(Body *body, Axis axis, double distance, const Terrain *terrain);

// Slows a body that is past its top speed. With a `constant_speed`, any fall is at just that.
Fall body_limit_fall(Body *body, Direction down, Fall fall, double constant_speed);

// Whether the body has left the map by the bottom, or by the top while gravity pulls that way.
bool body_fell_out(const Body *body, Direction down, const Level *level);
