#include "creatures.h"

#include "bits.h"
#include "player/jump.h"
#include "step.h"

// Like hazards, walkers and balls hurt a little less far out than they are drawn.
#define HURTING_SHARE 0.7

Box creature_hurting_box(Box path, const Body *body)
{
    return box_grown(path, body->half.x * HURTING_SHARE);
}

bool creatures_near(const Level *level, const MoversView *movers, Box area)
{
    for (int i = 0; i < level->walker_count; i++) {
        if (box_overlaps(movers->walkers[i].area, area)) {
            return true;
        }
    }
    for (int i = 0; i < level->ball_count; i++) {
        if (box_overlaps(box_grown_by(movers->balls[i].path, movers->balls[i].body.half), area)) {
            return true;
        }
    }
    return false;
}

// `other` is a move from the moment `from` of the tick to the moment `to`.
static bool slice_meets(const SliceMove *slice, Sweep other, double from, double to)
{
    double first = max_of(from, slice->from);
    double last = min_of(to, slice->to);
    double length = slice->to - slice->from;
    return first < last && sweeps_meet(sweep_part(slice->sweep, (first - slice->from) / length,
                                                  (last - slice->from) / length),
                                       sweep_part(other, (first - from) / (to - from),
                                                  (last - from) / (to - from)));
}

// A ball can bounce many times in a tick. Rather than keep its whole path, it is flown again on the
// few ticks that it comes near.
RARELY_CALLED static bool ball_hurts(const Ball *ball, const SliceMove *slice,
                                     const StepContext *context)
{
    StepContext balls = *context;
    balls.tuning = context->unbent ? context->unbent : context->tuning;
    context = &balls;
    Body body = ball->launched;
    Vec from = ball->from;
    Flight flight;
    flight_plan(&flight, &body, ball->pull, ball->stance, context);
    for (double flown = 0; flight.slices_left > 0; flown++, from = body.position) {
        flight.bounced = false;
        fly_slice(&body, &flight, context);
        Sweep sweep = flight_sweep(&flight, from, body.position);
        sweep.box = creature_hurting_box(sweep.box, &body);
        if (slice_meets(slice, sweep, flown / flight.slices, (flown + 1) / flight.slices)) {
            return true;
        }
    }
    return false;
}

bool creatures_balls_hurt(const Player *player, const SliceMove *slice, const Ball *balls,
                          const StepContext *context)
{
    const Level *level = context->terrain.level;
    for (int i = 0; i < level->ball_count && player->grace_ticks == 0; i++) {
        if (box_overlaps(creature_hurting_box(balls[i].path, &balls[i].body), slice->area) &&
            (has_quirk(context, QUIRK_BOXED_MOVES) || ball_hurts(&balls[i], slice, context))) {
            return true;
        }
    }
    return false;
}

// A stomp is a touch by a player who was not rising, and whose feet were above the walker's middle.
static bool is_stomp(const Player *player, const Placement *before, Vec walker)
{
    const Heading *down = &HEADINGS[player->down];
    double height = down->sign * (walker.on[down->axis] - before->position.on[down->axis]);
    return player_falling_speed(player) >= 0 && height >= before->half.on[down->axis];
}

RARELY_CALLED static TouchOutcome meet_walker(const Player *player, const SliceMove *slice,
                                              const Walker *walker, const StepContext *context)
{
    bool boxed = has_quirk(context, QUIRK_BOXED_MOVES);
    Vec from = boxed ? walker->body.position : walker->from;
    Vec move = vec_sub(walker->body.position, from);
    Sweep whole = {box_grown_by(box_of_point(from), walker->body.half), move};
    if ((boxed && walker->gone) || !slice_meets(slice, whole, 0, 1)) {
        return OUTCOME_NONE;
    }
    if (is_stomp(player, slice->before, vec_add(from, vec_scale(move, slice->from)))) {
        return OUTCOME_THROWN;
    }
    Sweep hurting = {creature_hurting_box(box_of_point(from), &walker->body), move};
    return player->grace_ticks == 0 && slice_meets(slice, hurting, 0, 1) ? OUTCOME_DEATH
                                                                         : OUTCOME_NONE;
}

static void bounce_off_walker(Player *player, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    double speed = tuning->player.stomp_speed;
    if (intent_read(player, context->input, tuning).jump_held) {
        speed = max_of(speed, tuning->player.stomp_held_speed);
    }
    jump_cancel(player);
    player->air_jumps_used = 0;
    player_set_falling_speed(player, -speed);
    events_add(context->events, EVENT_STOMP);
}

TouchOutcome creatures_meet_walkers(Player *player, const SliceMove *slice, const Walker *walkers,
                                    const StepContext *context)
{
    TouchOutcome outcome = OUTCOME_NONE;
    for (int i = 0; i < context->terrain.level->walker_count; i++) {
        if (!box_overlaps(walkers[i].area, slice->area) || bits_have(player->stomped, i)) {
            continue;
        }
        TouchOutcome met = meet_walker(player, slice, &walkers[i], context);
        if (met == OUTCOME_DEATH) {
            return met;
        }
        if (met == OUTCOME_THROWN) {
            bits_add(player->stomped, i);
            outcome = met;
        }
    }
    if (outcome == OUTCOME_THROWN) {
        bounce_off_walker(player, context);
    }
    return outcome;
}
