#include "assists.h"

#include "player/bend.h"

#include <stdio.h>

#define CALLOUT_SECONDS 2.2

// The tick that has just been made.
typedef struct {
    Assists *assists;
    const World *before;
    const Player *player; // after it
    const Level *level;
    const Tuning *tuning;
    Input input;
    Events events;
} Tick;

static void call_out(const Tick *tick, Assist assist, const char *lead, double figure,
                     const char *rest)
{
    Callout *callout = &tick->assists->callouts[assist];
    snprintf(callout->text, sizeof callout->text, "%s %.0f %s", lead, max_of(figure, 1), rest);
    callout->at = tick->player->body.position;
    callout->seconds_left = CALLOUT_SECONDS;
}

// How long a timer of `seconds` had run by the end of this tick, given what was left before it.
static double ms_run(const Tuning *tuning, double seconds, int ticks_left)
{
    return (tuning_ticks(tuning, seconds) - ticks_left + 1) * 1000 / tuning->world.tick_rate;
}

static void notice_timers(const Tick *tick)
{
    const Player *before = &tick->before->player;
    Tuning tuning = bend_tuning(before, tick->level, tick->tuning);
    if (events_have(tick->events, EVENT_COYOTE)) {
        call_out(tick, ASSIST_COYOTE, "Coyote time: jumped",
                 ms_run(&tuning, tuning.jump.coyote_time, before->coyote_ticks),
                 "ms after the ledge");
    }
    if (events_have(tick->events, EVENT_BUFFER)) {
        call_out(tick, ASSIST_BUFFER, "Jump buffer: pressed",
                 ms_run(&tuning, tuning.jump.buffer_time, before->buffer_ticks),
                 player_grounded(before) ? "ms before landing" : "ms early");
    }
}

// The same tick again, from before it, under another tuning.
static Events step_again(const Tick *tick, const Tuning *tuning, World *world)
{
    Events events;
    *world = *tick->before;
    world_step(world, tick->level, tuning, tick->input, &events);
    return events;
}

static void notice_corner(const Tick *tick)
{
    Tuning without = *tick->tuning;
    without.jump.corner_correction = 0;
    World world;
    Events events = step_again(tick, &without, &world);
    if (!events_have(events, EVENT_CORNER)) { // else a law has switched it back on
        Vec apart = vec_sub(tick->player->body.position, world.player.body.position);
        call_out(tick, ASSIST_CORNER, "Corner correction: slipped",
                 fabs(apart.on[player_run_axis(tick->player)]), "px aside");
    }
}

static void notice_wall_reach(const Tick *tick)
{
    Tuning without = *tick->tuning;
    without.wall.reach = 0;
    World world;
    if (events_have(step_again(tick, &without, &world), EVENT_WALL_JUMP)) {
        return;
    }
    const Player *before = &tick->before->player;
    Terrain terrain = terrain_of(tick->level, tick->before->movers.platforms);
    Box box = body_box(&before->body);
    Axis along = player_run_axis(before);
    double reach = tick->tuning->wall.reach;
    double gap = min_of(terrain_room(&terrain, &box, along, -1, reach),
                        terrain_room(&terrain, &box, along, 1, reach));
    call_out(tick, ASSIST_WALL_REACH, "Wall reach: kicked off from", min_of(gap, reach), "px away");
}

// Every held jump floats, so it is worth a word only when it decided where the jump ended: the
// copy is still falling below the place that the player landed on, or has landed well under it.
static void notice_apex_float(const Tick *tick)
{
    Assists *assists = tick->assists;
    if (events_have(tick->events, EVENT_JUMP)) {
        assists->unfloated = *tick->before;
        assists->follows_jump = true;
    }
    if (!assists->follows_jump) {
        return;
    }
    const Player *copy = &assists->unfloated.player;
    const Player *player = tick->player;
    bool jumped_now = events_have(tick->events, EVENT_JUMP);
    if (jumped_now || (copy->state == PLAYER_ALIVE && !player_grounded(copy))) {
        Tuning without = *tick->tuning;
        without.jump.apex_speed = 0;
        Events events;
        world_step(&assists->unfloated, tick->level, &without, tick->input, &events);
    }
    assists->follows_jump =
        player->state == PLAYER_ALIVE && (player->mode == MODE_AIR || player->mode == MODE_WALL) &&
        !events_have(tick->events, EVENT_SPRING) && !events_have(tick->events, EVENT_STOMP);

    const Heading *down = &HEADINGS[player->down];
    double lower = vec_dot(vec_sub(copy->body.position, player->body.position), down->unit);
    double least = player_grounded(copy) ? body_size(&player->body).on[down->axis] : 1;
    if (events_have(tick->events, EVENT_LAND) && lower >= least) {
        call_out(tick, ASSIST_APEX_FLOAT, "Apex float: you would be", lower, "px lower without it");
    }
}

void assists_notice(Assists *assists, const Attempt *attempt, const Level *level,
                    const Tuning *tuning, Input input, Events events)
{
    Tick tick = {assists, &attempt->previous, &attempt->world.player, level, tuning, input, events};
    notice_timers(&tick);
    if (events_have(events, EVENT_CORNER)) {
        notice_corner(&tick);
    }
    if (events_have(events, EVENT_WALL_JUMP)) {
        notice_wall_reach(&tick);
    }
    notice_apex_float(&tick);
}

void assists_fade(Assists *assists, double seconds)
{
    for (int i = 0; i < ASSIST_COUNT; i++) {
        assists->callouts[i].seconds_left -= seconds;
    }
}

void assists_forget(Assists *assists)
{
    assists_fade(assists, CALLOUT_SECONDS);
    assists->follows_jump = false;
}
