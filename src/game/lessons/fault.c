#include "fault.h"

// What a line did to one variable. `from` and `to` are the world's; `by` is what the line adds.
typedef struct {
    const char *name;
    double from, by, to;
} Sum;

bool fault_is_present(Fault fault, const Tuning *tuning)
{
    switch (fault) {
    case FAULT_ONE_VELOCITY_A_TICK:
        return tuning->world.integrator != INTEGRATOR_EXACT;
    case FAULT_ONE_HEIGHT:
        return tuning->jump.release_gravity == 1;
    case FAULT_NO_COYOTE_TIME:
        return tuning->jump.coyote_time == 0;
    case FAULT_NO_BUFFER:
        return tuning->jump.buffer_time == 0;
    default:
        return fault != FAULT_NONE;
    }
}

static void add(CodeListing *listing, const char *text, ShownLine line)
{
    line.quotation = (Quotation){.text = text};
    listing->lines[listing->count++] = line;
}

static ShownLine say_sum(bool ran, Sum sum, bool stopped)
{
    return listing_say(ran, "%s = %g %c %g%s %g", sum.name, listing_round(sum.from),
                       listing_round(sum.by) < 0 ? '-' : '+', listing_round(fabs(sum.by)),
                       stopped ? ", but a surface makes it" : " =", listing_round(sum.to));
}

static Sum sum_of_y(const LessonActor *actor, double by)
{
    return (Sum){"y", actor->previous.player.body.position.y - actor->zero_y, by,
                 actor->world.player.body.position.y - actor->zero_y};
}

static void add_gravity_on_position(CodeListing *listing, const LessonActor *actor,
                                    TickFigures tick)
{
    double gravity = actor->tuning.fall.constant_speed / actor->tuning.world.tick_rate;
    bool rising = tick.last < 0;
    Sum lift = sum_of_y(actor, rising ? -2 * gravity : 0);
    Sum fall = {"y", lift.from + lift.by, gravity, lift.to};
    lift.to = fall.from;
    add(listing, "if (jumping) y -= 10;", say_sum(rising, lift, false));
    add(listing, "y += 5;   // gravity, added to the position", say_sum(true, fall, tick.stopped));
}

static void add_one_velocity(CodeListing *listing, const LessonActor *actor, TickFigures tick)
{
    const Player *player = &actor->world.player;
    double dt = 1 / actor->tuning.world.tick_rate;
    double change = player_thrust(player, player->held, &actor->tuning).y * dt;
    bool moves_first = actor->tuning.world.integrator == INTEGRATOR_EULER;
    if (moves_first) {
        add(listing, "y += vy * dt;   // the old velocity, for the whole tick",
            say_sum(true, sum_of_y(actor, tick.first * dt), tick.stopped));
    }
    add(listing, "vy += acceleration * dt;",
        say_sum(true, (Sum){"vy", tick.first, change, tick.last}, tick.stopped));
    if (!moves_first) {
        add(listing, "y += vy * dt;   // the new velocity, for the whole tick",
            say_sum(true, sum_of_y(actor, (tick.first + change) * dt), tick.stopped));
    }
}

// With no dt at all, a velocity is so many px a frame.
static void add_by_the_frame(CodeListing *listing, const LessonActor *actor, TickFigures tick,
                             bool no_dt)
{
    double dt = 1 / actor->tuning.world.tick_rate;
    double unit = no_dt ? dt : 1;
    double change = actor->tuning.world.gravity * dt;
    add(listing, no_dt ? "if (on_ground) vy = -5;" : "if (pressed && on_ground) vy = -1000;",
        listing_say(events_have(actor->events, EVENT_JUMP), "vy = %g",
                    listing_round(tick.first * unit)));
    add(listing, no_dt ? "vy += 0.1;   // no dt" : "vy += 100;   // no dt",
        say_sum(true, (Sum){"vy", tick.first * unit, change * unit, tick.last * unit},
                tick.stopped));
    add(listing, no_dt ? "y += vy;   // no dt" : "y += vy * dt;",
        say_sum(true, sum_of_y(actor, (tick.first + change) * dt), tick.stopped));
}

static void add_cleared_velocity(CodeListing *listing, const LessonActor *actor)
{
    const Tuning *tuning = &actor->tuning;
    double arrow = input_along(actor->world.player.held, AXIS_X);
    Sum sum = {"vx", actor->previous.player.body.velocity.x,
               arrow * tuning->run.air_acceleration / tuning->world.tick_rate,
               actor->world.player.body.velocity.x};
    add(listing, "if (arrow) vx += arrow * thrust * dt;", say_sum(arrow != 0, sum, sum.to == 0));
    add(listing, "else vx = 0;   // a brake",
        listing_say(arrow == 0, "no arrow is held, so vx = %g", listing_round(sum.to)));
}

static ShownLine say_press(const LessonActor *actor, TickFigures tick)
{
    const Player *before = &actor->previous.player;
    bool pressed = actor->world.player.held & ~before->held & BUTTON_JUMP;
    return events_have(actor->events, EVENT_JUMP)
               ? listing_say(true, "pressed on the ground: vy = %g", listing_round(tick.first))
               : listing_say(pressed, "pressed, but on_ground is %s: refused",
                             player_grounded(before) ? "true" : "false");
}

CodeListing fault_listing(Fault fault, const LessonActor *actor)
{
    CodeListing listing = {.is_fault = true};
    TickFigures tick = actor_figures(actor, AXIS_Y);
    Sum gravity = {"vy", tick.first, actor->tuning.world.gravity / actor->tuning.world.tick_rate,
                   tick.last};
    switch (fault) {
    case FAULT_GRAVITY_ON_POSITION:
        add_gravity_on_position(&listing, actor, tick);
        break;
    case FAULT_ONE_VELOCITY_A_TICK:
        add_one_velocity(&listing, actor, tick);
        break;
    case FAULT_GRAVITY_ONCE_A_FRAME:
    case FAULT_NO_DT:
        add_by_the_frame(&listing, actor, tick, fault == FAULT_NO_DT);
        break;
    case FAULT_CLEARED_VELOCITY:
        add_cleared_velocity(&listing, actor);
        break;
    case FAULT_ONE_HEIGHT:
        add(&listing, "if (pressed && on_ground) vy = -jump_speed;", say_press(actor, tick));
        add(&listing, "vy += gravity * dt;   // whether jump is held or not",
            say_sum(true, gravity, tick.stopped));
        break;
    case FAULT_NO_COYOTE_TIME:
    case FAULT_NO_BUFFER:
        add(&listing, "if (pressed && on_ground) vy = -jump_speed;   // now or never",
            say_press(actor, tick));
        add(&listing, "vy += gravity * dt;", say_sum(true, gravity, tick.stopped));
        break;
    case FAULT_NONE:
        break;
    }
    return listing;
}
