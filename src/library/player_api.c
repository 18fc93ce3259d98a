#include "handles.h"

#include "classes.h"
#include "player/bend.h"
#include "player/jump.h"
#include "player/ladder.h"
#include "player/life.h"

_Static_assert((int)HANGTIME_MODE_AIR == MODE_AIR && (int)HANGTIME_MODE_GROUND == MODE_GROUND &&
                   (int)HANGTIME_MODE_WALL == MODE_WALL && (int)HANGTIME_MODE_LADDER == MODE_LADDER,
               "the modes are passed straight through");

enum { LONGEST_THROW_SECONDS = 2 }; // as for the tuning's timers

static bool can_move(Call call, const HangtimeWorld *world)
{
    if (!call_has(call, "world", world)) {
        return false;
    }
    PlayerState state = world->world.player.state;
    return state == PLAYER_ALIVE ||
           call_refuse(call, "the player %s", state == PLAYER_DEAD ? "is dead" : "has finished");
}

static StepContext context_of(const HangtimeWorld *world, Events *events)
{
    StepContext context = step_context_of(&world->level->file.level, world->world.movers.platforms,
                                          &world->tuning->tuning);
    context.events = events;
    return context;
}

// Moves the player to the free spot nearest to `centre`, and finds what it stands on there.
static bool put_near(HangtimeWorld *world, Vec centre, double reach)
{
    Player *player = &world->world.player;
    Events unreported = {0};
    StepContext context = context_of(world, &unreported);
    Body body = player->body;
    body.position = centre;
    if (!body_move_clear(&body, reach, player->facing, NULL, NULL, &context.terrain)) {
        return false;
    }
    player->body = body;
    if (player->mode == MODE_LADDER && ladder_in_reach(player, context.terrain.level)) {
        return true;
    }
    Tuning bent = bend_tuning(player, context.terrain.level, context.tuning);
    context.tuning = &bent;
    Flight none = {.stance = {.down = player->down, .bounce = bent.player.bounce}};
    if (flight_settle(&none, &player->body, &context)) {
        jump_on_ground(player, &context);
    } else if (player->mode != MODE_AIR) {
        jump_cancel(player);
        player->mode = MODE_AIR;
    }
    return true;
}

bool hangtime_world_set_position(HangtimeWorld *world, double x, double y, HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!can_move(call, world)) {
        return false;
    }
    Box bounds = world->level->file.level.bounds;
    if (!call_in_range(call, "x", x, bounds.min.x, bounds.max.x) ||
        !call_in_range(call, "y", y, bounds.min.y - MAP_MOST_PX, bounds.max.y + MAP_MOST_PX)) {
        return false;
    }
    Vec half = world->world.player.body.half;
    return put_near(world, vec(x, y - half.y), max_of(half.x, half.y)) ||
           call_refuse(call, "x %g, y %g puts the player inside a wall", x, y);
}

Events unbury_player(HangtimeWorld *world)
{
    Player *player = &world->world.player;
    const TileGrid *grid = &world->level->file.level.grid;
    Events events = {0};
    if (player->state != PLAYER_ALIVE ||
        !tile_grid_has(grid, body_box(&player->body), TILE_SOLID)) {
        return events;
    }
    Vec size = body_size(&player->body);
    double reach = max_of(max_of(size.x, size.y), max_of(grid->cell_size.x, grid->cell_size.y));
    if (!put_near(world, player->body.position, reach)) {
        StepContext context = context_of(world, &events);
        events_add(&events, EVENT_CRUSH);
        life_end(player, &context);
    }
    return events;
}

static bool set_velocity(Call call, HangtimeWorld *world, Vec velocity)
{
    if (!can_move(call, world) || !call_in_range(call, "vx", velocity.x, -FASTEST, FASTEST) ||
        !call_in_range(call, "vy", velocity.y, -FASTEST, FASTEST)) {
        return false;
    }
    Player *player = &world->world.player;
    Axis along = player_run_axis(player);
    Vec change = vec_sub(velocity, player->body.velocity);
    player->body.velocity = velocity;
    bool rises = player_falling_speed(player) < 0;
    bool new_run = change.on[along] != 0;
    bool new_fall = change.on[axis_across(along)] != 0;

    if (player->mode == MODE_LADDER || (player->mode == MODE_WALL && (new_run || rises))) {
        player->mode = MODE_AIR;
    }
    if (new_run ||
        velocity.on[along] == 0) { // it takes the place of a platform's throw, or a wall's
        player->drift = 0;
        player->lock_ticks = 0;
    }
    if (new_fall && rises) {
        jump_cancel(player);
    } else if (new_fall) { // a jump that is still on offer stays so
        player->jump = JUMP_NONE;
        player->hold_ticks = 0;
        player->thrown_speed = player->rise_gravity = 0;
    }
    return true;
}

bool hangtime_world_set_velocity(HangtimeWorld *world, double vx, double vy, HangtimeError *error)
{
    return set_velocity(call_begin(__func__, error), world, vec(vx, vy));
}

bool hangtime_world_throw(HangtimeWorld *world, double vx, double vy, double seconds,
                          HangtimeError *error)
{
    Call call = call_begin(__func__, error);
    if (!call_in_range(call, "seconds", seconds, 0, LONGEST_THROW_SECONDS) ||
        !set_velocity(call, world, vec(vx, vy))) {
        return false;
    }
    Player *player = &world->world.player;
    int way = sign_of(player->body.velocity.on[player_run_axis(player)]);
    if (way != 0) {
        player->facing = (signed char)way;
        player->lock_ticks = (short)tuning_ticks(&world->tuning->tuning, seconds);
    }
    return true;
}

HangtimeMode hangtime_world_mode(const HangtimeWorld *world)
{
    return world ? (HangtimeMode)world->world.player.mode : HANGTIME_MODE_AIR;
}

HangtimeBox hangtime_world_player_box(const HangtimeWorld *world)
{
    return world ? public_box(body_box(&world->world.player.body)) : (HangtimeBox){0};
}

HangtimeDirection hangtime_world_gravity(const HangtimeWorld *world)
{
    return world ? (HangtimeDirection)world->world.player.down : HANGTIME_DIRECTION_DOWN;
}

bool hangtime_world_bending(const HangtimeWorld *world)
{
    return world && world->world.player.bending;
}

const char *hangtime_world_law(const HangtimeWorld *world)
{
    const Law *law =
        world ? bend_law_here(&world->world.player, &world->level->file.level, false) : NULL;
    return law ? law->name : NULL;
}

int hangtime_world_checkpoint(const HangtimeWorld *world)
{
    return world ? world->world.player.checkpoint : -1;
}

int hangtime_world_air_jumps_used(const HangtimeWorld *world)
{
    return world ? world->world.player.air_jumps_used : 0;
}
