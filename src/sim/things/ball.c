#include "ball.h"

#include "level/zones.h"
#include "platform.h"
#include "step.h"

// Inside out, so that it overlaps nothing.
static const Box NOWHERE = {{.x = INFINITY, .y = INFINITY}, {.x = -INFINITY, .y = -INFINITY}};

Ball ball_start(const BallStart *start)
{
    Ball ball = {.body = body_standing_at(start->feet, start->size)};
    ball.body.velocity = start->velocity;
    ball.path = box_of_point(ball.body.position);
    return ball;
}

void ball_step(Ball *ball, const BallStart *start, const StepContext *context)
{
    if (ball->gone) {
        ball->path = NOWHERE; // not before now: it was still deadly on its way out
        return;
    }
    Body *body = &ball->body;
    const Level *level = context->terrain.level;
    ball->path = box_of_point(body->position);

    Direction down = zones_down_at(level, body->position, true);
    bool crushed = platforms_move_body(body, down, context).crushed;
    Vec pull = vec_scale(HEADINGS[down].unit, context->tuning->world.gravity * context->dt);
    ball->path = box_union(ball->path, flight_fly(body, pull, start->bounce, context).path);
    ball->gone = crushed || body_fell_out(body, down, level);
}
