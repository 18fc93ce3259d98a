#include "wall.h"

#include "slope.h"
#include "things/hazard.h"

#define UPRIGHT 0.96 // a slope counts as a wall within about 16° of upright

// How far the player goes along a wall in a tick, at most. One that leans draws away meanwhile.
static double travel_px(const Player *player, const StepContext *context)
{
    bool may_lean =
        level_has_edges(context->terrain.level) && !has_quirk(context, QUIRK_OVERHANGS_ARE_FLAT);
    return may_lean ? fabs(player_falling_speed(player)) * context->dt + 1 : 0;
}

// The distance to a wall that can be gripped. It is infinite if none is within `reach`.
static double wall_gap(const Player *player, int side, double reach, const StepContext *context)
{
    Terrain walls = context->terrain; // the side of the map stops the player, but cannot be gripped
    walls.ignore_sides = !has_quirk(context, QUIRK_EDGES_ARE_WALLS);
    Box box = body_box(&player->body);
    Axis along = player_run_axis(player);
    double travel = travel_px(player, context);
    Contact wall = terrain_contact(&walls, &box, along, side, reach + travel);
    double lean = fabs(wall.normal.on[axis_across(along)]);
    if (wall.room > reach + SKIN + lean * travel ||
        (wall.edge && (fabs(wall.normal.on[along]) < UPRIGHT ||
                       contact_is_walkable(wall, player->down, context->tuning)))) {
        return INFINITY;
    }
    box = box_moved(box, floor_frame(player->down, side * wall.room, 0));
    return hazards_cover_foothold(box, direction_toward(along, side), context) ? INFINITY
                                                                               : wall.room;
}

static bool wall_within(const Player *player, int side, double reach, const StepContext *context)
{
    return isfinite(wall_gap(player, side, reach, context));
}

void wall_slide(Player *player, int side, Fall *fall, const StepContext *context)
{
    double speed = context->tuning->wall.slide_speed;
    double gap =
        side != 0 && speed < fall->top_speed ? wall_gap(player, side, 0, context) : INFINITY;
    if (isfinite(gap)) {
        if (gap > SKIN) { // it keeps to a wall that leans
            player->body.position.on[player_run_axis(player)] += side * gap;
        }
        if (player->mode != MODE_WALL) {
            events_add(context->events, EVENT_WALL_SLIDE);
        }
        player->mode = MODE_WALL;
        fall->top_speed = speed;
        player_set_falling_speed(player, min_of(player_falling_speed(player), speed));
    } else if (player->mode == MODE_WALL) {
        player->mode = MODE_AIR;
    }
}

bool wall_can_jump(const Player *player, const StepContext *context)
{
    double reach = context->tuning->wall.reach;
    return context->tuning->wall.jump_speed > 0 &&
           (wall_within(player, -1, reach, context) || wall_within(player, 1, reach, context));
}

void wall_push_off(Player *player, const StepContext *context)
{
    const Tuning *tuning = context->tuning;
    int away = wall_within(player, -1, tuning->wall.reach, context) -
               wall_within(player, 1, tuning->wall.reach, context);
    if (away != 0) { // in a shaft with both walls in reach, the jump goes straight up
        player->body.velocity.on[player_run_axis(player)] = away * tuning->wall.jump_push;
        player->drift = 0;
        player->facing = (signed char)away;
        player->lock_ticks = (short)tuning_ticks(tuning, tuning->wall.jump_lock_time);
    }
    events_add(context->events, EVENT_WALL_JUMP);
}
