#include "ball.h"

#include "level/zones.h"
#include "platform.h"
#include "step.h"

Ball ball_start(const BallStart *start)
{
    Ball ball = {.body = body_standing_at(start->feet, vec(start->size, start->size))};
    ball.body.velocity = start->velocity;
    ball.path = box_of_point(ball.body.position);
    return ball;
}

void ball_step(Ball *ball, const BallStart *start, const StepContext *context)
{
    if (ball->gone) {
        ball->path = box_nowhere(); // not before now: it was still deadly on its way out
        return;
    }
    Body *body = &ball->body;
    const Level *level = context->terrain.level;
    ball->from = body->position;
    Direction down = zones_down_at(level, body->position, true);
    bool crushed = platforms_move_body(body, down, start->bounce, context).crushed;
    ball->launched = *body;
    ball->stance = (Stance){.down = down, .bounce = start->bounce};
    ball->pull = vec_scale(HEADINGS[down].unit, context->tuning->world.gravity * context->dt);
    ball->path = box_of_point(ball->from);
    Flight flight;
    flight_fly(&flight, body, ball->pull, ball->stance, &ball->path, context);
    ball->gone = crushed || body_fell_out(body, down, level);
}
