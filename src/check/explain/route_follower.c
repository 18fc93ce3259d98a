#include "route_follower.h"

#include "heap.h"
#include "level/zones.h"
#include "opening.h"
#include "playback.h"

static const LevelModel *model_of(const RouteFollower *follower)
{
    return (const LevelModel *)follower->search->shared.model;
}

// The route's player with the size that it has today, and its feet where they are.
static Body todays_body(const RouteFollower *follower)
{
    const Player *player = &follower->world.player;
    Vec today = tuning_player_size(model_of(follower)->tuning);
    Vec then = tuning_player_size(&follower->working->tuning);
    Body body = player->body;
    body.half = vec(body.half.x * (today.x / then.x), body.half.y * (today.y / then.y));
    Axis upright = HEADINGS[player->down].axis;
    double growth = body.half.on[upright] - player->body.half.on[upright];
    body.position = vec_add(body.position, floor_frame(player->down, 0, -growth));
    return body;
}

// A place's key is shared with whatever is near, such as the far side of a narrow gap. So its
// neighbours must have been stood on too.
static bool search_has_stood(const RouteFollower *follower, Vec centre, Direction down)
{
    const SearchScale *scale = &follower->search->shared.model->scale;
    bool stood = true;
    for (int side = -1; side <= 1; side++) {
        Vec near = vec_add(centre, floor_frame(down, side * scale->px, 0));
        stood &= hash_set_has(&follower->search->shared.stood, place_key(near, down, scale));
    }
    return stood;
}

static void add_waypoint(RouteFollower *follower, Landmark landmark)
{
    *APPEND(follower->waypoints, follower->waypoint_count) =
        (Waypoint){landmark, walls_are_a_chimney(follower->kicked_off)};
    follower->kicked_off = 0;
}

static void add_box(RouteFollower *follower, Destination what, BoxKind kind, Box area,
                    Direction down)
{
    const BoxSet *set = &model_of(follower)->level->sets[kind];
    int index = box_set_find(set, area);
    if (index >= 0) {
        add_waypoint(follower,
                     landmark_of_thing(what, set->boxes[index], todays_body(follower).half, down));
    }
}

static void add_ladder(RouteFollower *follower, Direction down)
{
    const Level *level = model_of(follower)->level;
    const Body *body = &follower->world.player.body;
    Axis upright = HEADINGS[down].axis;
    Vec spine = vec(2 * SKIN, 2 * SKIN);
    spine.on[upright] = body->half.on[upright] + 1;
    Box ladder;
    if (level_ladder_in(level, box_grown_by(box_of_point(body->position), spine), &ladder)) {
        Box piece = box_grown(box_of_point(box_centre(ladder)), 2 * SKIN);
        ladder.min.on[upright] = level_ladder_end(level, piece, upright, -1, 4096);
        ladder.max.on[upright] = level_ladder_end(level, piece, upright, 1, 4096);
        add_waypoint(follower,
                     landmark_of_thing(TO_LADDER, ladder, todays_body(follower).half, down));
    }
}

static void add_platform(RouteFollower *follower, Direction down)
{
    const World *world = &follower->world;
    Box box = body_box(&world->player.body);
    for (int i = 0; i < model_of(follower)->level->track_count; i++) {
        const Box *deck = &world->movers.platforms[i].box;
        if (box_room(&box, deck, HEADINGS[down].axis, HEADINGS[down].sign) <= SKIN) {
            Landmark platform =
                landmark_of_thing(TO_PLATFORM, *deck, todays_body(follower).half, down);
            platform.track = i;
            add_waypoint(follower, platform);
            return;
        }
    }
}

static void add_ledge_under_goal(RouteFollower *follower)
{
    const LevelModel *model = model_of(follower);
    Direction down = follower->world.player.down;
    Terrain terrain = terrain_of(model->level, NULL);
    Body body = todays_body(follower);
    body_slide(&body, HEADINGS[down].axis, HEADINGS[down].sign * model->scale.jump.y, &terrain);
    if (landmark_has_footing(body.position, body.half, down, model->level, model->tuning)) {
        add_waypoint(follower, (Landmark){TO_PLACE, down, body.half, body.position});
        follower->waypoints[follower->waypoint_count - 1].is_under_goal = true;
    }
}

static void note_events(RouteFollower *follower, const Player *before, Events events)
{
    const Player *player = &follower->world.player;
    Box swept = box_union(body_box(&before->body), body_box(&player->body));
    follower->kicked_off |= wall_kicked_off(player, events);
    if (events_have(events, EVENT_GRAVITY) && !player->law_turns_gravity) {
        Box middle = box_grown(box_of_point(before->body.position), 2 * SKIN);
        add_box(follower, TO_ZONE, BOXES_ZONE, middle, before->down);
    }
    if (events_have(events, EVENT_CLIMB)) {
        add_ladder(follower, player->down);
    }
    if (events_have(events, EVENT_SPRING)) {
        add_box(follower, TO_SPRING, BOXES_SPRING, swept, player->down);
    }
    if (events_have(events, EVENT_LAND)) {
        add_platform(follower, player->down);
    }
    if (events_have(events, EVENT_GOAL)) {
        add_box(follower, TO_GOAL, BOXES_GOAL, swept, player->down);
        add_ledge_under_goal(follower);
    }
}

// A platform does not count as a place: it may go on to where only the route could board it.
static void note_footing(RouteFollower *follower)
{
    const LevelModel *model = model_of(follower);
    const Player *player = &follower->world.player;
    Body body = todays_body(follower);
    bool was_on_ledge = follower->on_ledge;
    follower->on_ledge =
        player_grounded(player) &&
        landmark_has_footing(body.position, body.half, player->down, model->level, model->tuning);
    if (follower->on_ledge && search_has_stood(follower, body.position, player->down)) {
        follower->waypoint_count = 0;
        follower->kicked_off = 0;
        follower->opening.known = false;
    } else if (follower->on_ledge && !was_on_ledge) {
        add_waypoint(follower, (Landmark){TO_PLACE, player->down, body.half, body.position});
    }
}

// The route's player is nearly as large as will get through, so the room round it is the opening.
static void note_squeeze(RouteFollower *follower)
{
    Terrain terrain = terrain_of(model_of(follower)->level, NULL);
    terrain.ignore_one_ways = true;
    const Body *body = &follower->world.player.body;
    Box box = body_box(body);
    Vec size = vec_scale(todays_body(follower).half, 2);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double excess = size.on[axis] - 2 * body->half.on[axis];
        double short_by = excess;
        for (int sign = -1; sign <= 1 && excess > 0; sign += 2) {
            short_by -= terrain_room(&terrain, &box, axis, sign, excess);
        }
        Opening *opening = &follower->opening;
        if (short_by > (opening->known ? opening->short_by : 0) + 4 * SKIN) {
            *opening = (Opening){true,         axis == AXIS_Y ? TOO_LOW : TOO_NARROW,
                                 short_by,     body->position,
                                 .size = size, .fits = body_size(body)};
            opening_find_inside(opening, terrain.level);
        }
    }
}

bool route_follower_go_on(RouteFollower *follower)
{
    const WorkingRoute *working = follower->working;
    World *world = &follower->world;
    if (!follower->begun) {
        follower->begun = true;
        world_start(world, &working->level, &working->tuning);
    }
    for (int i = 0; i < TICKS_A_SLICE && world->tick < script_ticks(&working->route); i++) {
        Player before = world->player;
        Events events;
        world_step(world, &working->level, &working->tuning,
                   script_input(&working->route, world->tick), &events);
        note_events(follower, &before, events);
        note_footing(follower);
        note_squeeze(follower);
    }
    return world->tick < script_ticks(&working->route);
}

Landmark waypoint_landmark(const Waypoint *waypoint, const LevelModel *model)
{
    const Landmark *met = &waypoint->landmark;
    return met->what != TO_PLACE
               ? *met
               : landmark_of_ledge(met->middle, met->half, met->down, model->level, model->tuning);
}
