// A moving box. The player, walkers and balls differ only in the change of velocity that they
// ask for.
#pragma once

#include "step_context.h"

typedef struct {
    Vec position; // of the centre
    Vec velocity;
    Vec half; // of its width and height
} Body;

// How a body falls in one tick.
typedef struct {
    double gravity, top_speed;
} Fall;

static inline Body body_standing_at(Vec feet, Vec size)
{
    return (Body){.position = vec(feet.x, feet.y - size.y / 2), .half = vec_scale(size, 0.5)};
}

static inline Box body_box(const Body *body)
{
    return box_grown_by(box_of_point(body->position), body->half);
}

static inline Vec body_bottom_centre(const Body *body)
{
    return vec(body->position.x, body->position.y + body->half.y);
}

static inline Vec body_size(const Body *body)
{
    return vec_scale(body->half, 2);
}

// Positive on the way down, whichever way that is.
static inline double body_falling_speed(const Body *body, Direction down)
{
    return USUALLY(down == DIRECTION_DOWN)
               ? body->velocity.y
               : HEADINGS[down].sign * body->velocity.on[HEADINGS[down].axis];
}

static inline void body_set_falling_speed(Body *body, Direction down, double speed)
{
    body->velocity.on[HEADINGS[down].axis] = HEADINGS[down].sign * speed;
}

// Moves along one axis, up to whatever is in the way. Returns the blocked side, if any.
Sides body_slide(Body *body, Axis axis, double distance, const Terrain *terrain);

// A body that is past its top speed, as after a spring, eases down to it. Under
// fall.constant_speed, one that is slower is there at once.
Fall body_limit_fall(Body *body, Direction down, Fall fall, const StepContext *context);

// Moves a body to the nearest spot within `reach` px that is clear of the terrain, and `suits` if
// that is not NULL. Of two that are as near, it takes the one toward `side`. False if there is
// none.
typedef bool BodyTest(const Body *body, const void *argument);
bool body_move_clear(Body *body, double reach, int side, BodyTest *suits, const void *argument,
                     const Terrain *terrain);

static inline bool body_is_above(const Body *body, const Level *level)
{
    return body->position.y + body->half.y <= level_top_at(level, body->position) + SKIN;
}

// Whether the body has left the map, or one of its areas, by the bottom, or by the top while
// gravity pulls that way.
bool body_fell_out(const Body *body, Direction down, const Level *level);
