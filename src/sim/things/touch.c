#include "touch.h"

#include "creatures.h"
#include "hazard.h"
#include "spring.h"

static void touch_checkpoints(Player *player, const Level *level, Box swept, Events *events)
{
    int checkpoint = box_set_find(&level->sets[BOXES_CHECKPOINT], swept);
    if (checkpoint >= 0 && checkpoint != player->checkpoint) {
        player->checkpoint = checkpoint;
        events_add(events, EVENT_CHECKPOINT);
    }
}

static SliceMove slice_move_of(const Body *body, const Placement *before, const Flight *flight,
                               Box area, const StepContext *context)
{
    if (has_quirk(context, QUIRK_BOXED_MOVES)) {
        return (SliceMove){before, area, {area}, 0, 1};
    }
    Sweep sweep = flight_sweep(flight, before->position, body->position);
    sweep.box = box_grown_by(sweep.box, body->half);
    double done = flight->slices - flight->slices_left;
    return (SliceMove){before, area, sweep, (done - 1) / flight->slices, done / flight->slices};
}

// The finer tests, for the ticks on which the quick ones cannot rule everything out.
RARELY_CALLED static TouchOutcome
touch_dangers(Player *player, SliceMove slice, const MoversView *movers, const StepContext *context)
{
    if (hazards_hurt(context->terrain.level, slice.sweep, body_size(&player->body)) ||
        creatures_balls_hurt(player, &slice, movers->balls, context)) {
        return OUTCOME_DEATH;
    }
    return creatures_meet_walkers(player, &slice, movers->walkers, context);
}

// A throw ends the player's flight, but not that of the creatures.
RARELY_CALLED static TouchOutcome wait_out_tick(Player *player, const Flight *flight,
                                                const MoversView *movers,
                                                const StepContext *context)
{
    Box box = body_box(&player->body);
    Placement here;
    placement_note(&here, &player->body);
    SliceMove rest = {&here, box, {box}, 1 - (double)flight->slices_left / flight->slices, 1};
    bool dies = flight->slices_left > 0 && !has_quirk(context, QUIRK_BOXED_MOVES) &&
                touch_dangers(player, rest, movers, context) == OUTCOME_DEATH;
    return dies ? OUTCOME_DEATH : OUTCOME_THROWN;
}

// To bounce off a spike's tile is as deadly as to stand on it.
static bool steps_on_hazard(const Player *player, const Flight *flight, const StepContext *context)
{
    Body body = player->body;
    body.position = flight->rebounded ? flight->rebounded_at : body.position;
    return (flight->rebounded || player_falling_speed(player) >= 0) &&
           hazards_cover_foothold(body_box(&body), player->down, context);
}

static TouchOutcome touch_in_full(Player *player, Coins *coins, Box area, const Placement *before,
                                  const Flight *flight, const MoversView *movers,
                                  const StepContext *context)
{
    const Level *level = context->terrain.level;
    const Body *body = &player->body;
    if (coins_collect(coins, level, area, context->events)) {
        return OUTCOME_GOAL;
    }
    touch_checkpoints(player, level, area, context->events);
    if (box_set_find(&level->sets[BOXES_GOAL], area) >= 0) {
        return OUTCOME_GOAL;
    }
    if (body_fell_out(body, player->down, level)) {
        return OUTCOME_DEATH;
    }
    TouchOutcome outcome = OUTCOME_NONE;
    bool by_hazard = hazards_near(level, area);
    if (by_hazard && steps_on_hazard(player, flight, context)) {
        return OUTCOME_DEATH;
    }
    if (by_hazard || creatures_near(level, movers, area)) {
        SliceMove slice = slice_move_of(body, before, flight, area, context);
        outcome = touch_dangers(player, slice, movers, context);
    }
    if (outcome == OUTCOME_NONE && springs_touch(player, area, context)) {
        outcome = OUTCOME_THROWN;
    }
    return outcome == OUTCOME_THROWN ? wait_out_tick(player, flight, movers, context) : outcome;
}

TouchOutcome touch_things(Player *player, Coins *coins, const Placement *before,
                          const Flight *flight, const MoversView *movers,
                          const StepContext *context)
{
    const Level *level = context->terrain.level;
    const Body *body = &player->body;
    Box area =
        box_grown_by(box_union(flight_path(flight), box_of_point(before->position)), body->half);
    if (USUALLY(level_is_quiet(level, area)) && !creatures_near(level, movers, area) &&
        !body_fell_out(body, player->down, level)) {
        player->on_spring = false;
        return OUTCOME_NONE;
    }
    return touch_in_full(player, coins, area, before, flight, movers, context);
}
