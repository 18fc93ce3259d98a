#include "code.h"

#include "player/jump.h"

// clang-format off
const Quotation QUOTATIONS[LINE_COUNT] = {
    [LINE_TAKE_OFF] = {"player/jump.c", "player_set_falling_speed(player, -max_of(speed, rise));"},
    [LINE_CONSTANT_SPEED] = {"body.c", "body_set_falling_speed(body, down, max_of(speed, fall.top_speed));"},
    [LINE_GRAVITY] = {"step.c", "return min_of(fall.gravity * dt, fall.top_speed - falling_speed);"},
    [LINE_PULL] = {"step.c", "return vec_scale(player_thrust(player, …), context->dt);"},
    [LINE_THRUST] = {"player/player.c", "return vec_add(gravity, vec_scale(arrows, tuning->player.thrust));"},
    [LINE_RUN] = {"player/run.c", "return clamp(target - own_speed, …, rate * context->dt);"},
    [LINE_BRAKE] = {"player/run.c", "*velocity = … target + player->drift;"},
    [LINE_MOVE_BY_OLD] = {"step.c", "move_or_stop(body, axis, *velocity * dt, …);"},
    [LINE_ACCELERATE] = {"step.c", "*velocity += change;"},
    [LINE_MOVE_BY_NEW] = {"step.c", "move_or_stop(body, axis, *velocity * dt, …);"},
    [LINE_MOVE_BY_MEAN] = {"step.c", "move_or_stop(body, axis, (first + change / 2) * dt, …);"},
    [LINE_STOP] = {"step.c", "body->velocity.on[axis] = 0;"},
    [LINE_BALL_ACCELERATE] = {"bounce.c", "*velocity = motion.speed + change;"},
    [LINE_BALL_MOVE] = {"bounce.c", "move_or_stop(body, axis, distance, …)"},
    [LINE_BALL_IMPACT] = {"bounce.c", "seconds -= seconds_to_impact(motion, sign, travelled, speed);"},
    [LINE_BALL_REBOUND] = {"bounce.c", "double rebound = bounce * closing_speed;"},
    [LINE_BALL_ACCELERATE_LATE] = {"bounce.c", "*velocity += flight->change_due.on[axis];"},
    [LINE_RELEASE] = {"player/fall.c", "if (player->jump == JUMP_HELD && !intent.jump_held) {"},
    [LINE_RELEASE_GRAVITY] = {"player/fall.c", "gravity = tuning->world.gravity * tuning->jump.release_gravity;"},
    [LINE_COYOTE_START] = {"player/jump.c", "player->coyote_ticks = …tuning_ticks(…jump.coyote_time);"},
    [LINE_COYOTE_COUNT] = {"player/jump.c", "player->coyote_ticks--;"},
    [LINE_FOOTING] = {"player/jump.h", "return player_grounded(player) || … || player->coyote_ticks > 0;"},
    [LINE_BUFFER_START] = {"player/jump.c", "player->buffer_ticks = …tuning_ticks(…jump.buffer_time);"},
    [LINE_BUFFER_COUNT] = {"player/jump.c", "player->buffer_ticks--;"},
    [LINE_BUFFERED] = {"player/jump.c", "buffered = !intent.jump_pressed && player->buffer_ticks > 0;"},
};
// clang-format on

static bool applies(CodeLine line, const Tuning *tuning)
{
    switch (line) {
    case LINE_MOVE_BY_OLD:
    case LINE_BALL_ACCELERATE_LATE:
        return tuning->world.integrator == INTEGRATOR_EULER;
    case LINE_BALL_ACCELERATE:
        return tuning->world.integrator != INTEGRATOR_EULER;
    case LINE_MOVE_BY_NEW:
        return tuning->world.integrator == INTEGRATOR_SEMI_IMPLICIT;
    case LINE_MOVE_BY_MEAN:
        return tuning->world.integrator == INTEGRATOR_EXACT;
    case LINE_CONSTANT_SPEED:
        return tuning->fall.constant_speed > 0;
    case LINE_THRUST:
    case LINE_PULL:
        return tuning->player.control != CONTROL_RUN;
    case LINE_RUN:
    case LINE_BRAKE:
        return tuning->player.control == CONTROL_RUN;
    default:
        return line != LINE_NONE;
    }
}

// The code's y points down and the graphs' up, so a velocity says which way it means.
static const char *way_of(double velocity, Axis axis)
{
    if (axis == AXIS_X || listing_round(velocity) == 0) {
        return "";
    }
    return velocity < 0 ? " (minus is up)" : " (plus is down)";
}

static ShownLine say_move(TickFigures tick, double speed, const char *which, double rate)
{
    return tick.stopped ? listing_say(true, "a surface is in the way: moved %g px",
                                      listing_round(tick.moved))
                        : listing_say(true, "move by the %s velocity: %g × 1/%g = %g px", which,
                                      listing_round(speed), rate, listing_round(tick.moved));
}

static ShownLine say_motion(CodeLine line, const LessonActor *actor, Axis axis)
{
    const Tuning *tuning = &actor->tuning;
    TickFigures tick = actor_figures(actor, axis);
    double rate = tuning->world.tick_rate;

    switch (line) {
    case LINE_CONSTANT_SPEED:
        return listing_say(tick.first >= 0, "the fall is set to %g px/s",
                           tuning->fall.constant_speed);
    case LINE_GRAVITY:
        return tuning->fall.constant_speed > 0 && tick.change == 0
                   ? listing_say(true, "the speed may not grow, so change = 0")
                   : listing_say(true, "change = gravity × dt = %g × 1/%g = %g",
                                 listing_round(tick.change * rate), rate,
                                 listing_round(tick.change));
    case LINE_PULL:
    case LINE_RUN:
        return listing_say(line == LINE_PULL || actor->world.player.held,
                           "change = acceleration × dt = %g × 1/%g = %g",
                           listing_round(tick.change * rate), rate, listing_round(tick.change));
    case LINE_THRUST: {
        Vec pull = player_thrust(&actor->world.player, actor->world.player.held, tuning);
        return listing_say(true, "acceleration: %g across, %g down", listing_round(pull.x),
                           listing_round(pull.y));
    }
    case LINE_BRAKE:
        return listing_say(!actor->world.player.held,
                           "with no arrow held, the velocity is set to 0");
    case LINE_MOVE_BY_OLD:
        return say_move(tick, tick.first, "old", rate);
    case LINE_MOVE_BY_NEW:
        return say_move(tick, tick.last, "new", rate);
    case LINE_MOVE_BY_MEAN:
        return say_move(tick, tick.first + tick.change / 2, "mean", rate);
    case LINE_BALL_MOVE:
        return listing_say(true, "moved %g px", listing_round(tick.moved));
    case LINE_STOP:
        return listing_say(tick.stopped, "the floor stops the fall: velocity = 0");
    default:
        return listing_say(true, "velocity = %g + %g = %g px/s%s", listing_round(tick.first),
                           listing_round(tick.change), listing_round(tick.first + tick.change),
                           way_of(tick.first + tick.change, axis));
    }
}

static const char *fate_of_press(bool jumped, int ticks_left)
{
    return jumped           ? "it jumps"
           : ticks_left > 0 ? "in the air, so it waits"
                            : "in the air, so refused";
}

static ShownLine say_values(CodeLine line, const LessonActor *actor, Axis axis)
{
    const Tuning *tuning = &actor->tuning;
    const Player *before = &actor->previous.player;
    const Player *player = &actor->world.player;
    bool jumped = events_have(actor->events, EVENT_JUMP);
    bool bounced = events_have(actor->events, EVENT_BOUNCE);
    bool pressed = player->held & ~before->held & BUTTON_JUMP;
    bool buffered = !pressed && before->buffer_ticks > 0;
    switch (line) {
    case LINE_TAKE_OFF:
        return listing_say(jumped, "a jump sets velocity = %g px/s (minus is up)",
                           listing_round(-tuning->jump.speed));
    case LINE_BALL_IMPACT:
        return listing_say(bounced, "find the instant of contact, within the tick");
    case LINE_BALL_REBOUND:
        return listing_say(bounced, "× %g, with the tick's gravity: %.1f to %.1f",
                           tuning->player.bounce, before->body.velocity.y, player->body.velocity.y);
    case LINE_RELEASE:
        return listing_say(true, "jump is %s", player->held & BUTTON_JUMP ? "held" : "not held");
    case LINE_RELEASE_GRAVITY:
        return listing_say(player->jump == JUMP_RELEASED && actor_figures(actor, AXIS_Y).first < 0,
                           "let go, still rising: gravity = %g × %g = %g", tuning->world.gravity,
                           tuning->jump.release_gravity,
                           tuning->world.gravity * tuning->jump.release_gravity);
    case LINE_COYOTE_START:
        return listing_say(player_grounded(before) && !player_grounded(player) && !jumped,
                           "on leaving a ledge: %g s = %d ticks",
                           listing_round(tuning->jump.coyote_time),
                           tuning_ticks(tuning, tuning->jump.coyote_time));
    case LINE_COYOTE_COUNT:
        return listing_say(before->coyote_ticks > 0 && !jumped && !player_grounded(player),
                           "coyote_ticks = %d", player->coyote_ticks);
    case LINE_FOOTING:
        return listing_say(pressed || buffered, "a press: %s || %d > 0, so it %s",
                           player_grounded(before) ? "true" : "false", before->coyote_ticks,
                           jump_has_footing(before) ? "may jump" : "is refused");
    case LINE_BUFFER_START: {
        int ticks = tuning_ticks(tuning, tuning->jump.buffer_time);
        return listing_say(pressed, "a press: %g s = %d ticks; %s",
                           listing_round(tuning->jump.buffer_time), ticks,
                           fate_of_press(jumped, ticks));
    }
    case LINE_BUFFER_COUNT:
        return listing_say(buffered, "buffer_ticks = %d; %s", before->buffer_ticks - 1,
                           fate_of_press(jumped, before->buffer_ticks - 1));
    case LINE_BUFFERED:
        return listing_say(true, "is an earlier press remembered? %s", buffered ? "yes" : "no");
    default:
        return say_motion(line, actor, axis);
    }
}

CodeListing code_listing(const CodeLine lines[MOST_LINES_LISTED], const LessonActor *actor,
                         Axis axis)
{
    CodeListing listing = {0};
    for (int i = 0; i < MOST_LINES_LISTED && listing.count < MOST_LINES_SHOWN; i++) {
        if (applies(lines[i], &actor->tuning)) {
            ShownLine *shown = &listing.lines[listing.count++];
            *shown = say_values(lines[i], actor, axis);
            shown->quotation = QUOTATIONS[lines[i]];
        }
    }
    return listing;
}
