#include "landmark.h"

#include "level/zones.h"
#include "slope.h"
#include "step.h"
#include "things/hazard.h"
#include "world.h"

#define STRIDE_PX 0.5
#define FINEST_PX (1.0 / 4096) // to which the end of a ledge is found

enum { LONGEST_PX = 2048 }; // of a ledge each way from where it is met, or of its wall

static Body body_at(Vec centre, Vec half)
{
    return (Body){.position = centre, .half = half};
}

static bool stands(const Body *body, Direction down, const StepContext *context)
{
    const Level *level = context->terrain.level;
    Box box = body_box(body);
    Contact floor =
        terrain_contact(&context->terrain, &box, HEADINGS[down].axis, HEADINGS[down].sign, 0);
    return floor.room <= SKIN && contact_is_walkable(floor, down, context->tuning) &&
           box_set_find(&level->sets[BOXES_SPRING], box) < 0 &&
           !hazards_hurt(level, (Sweep){box}, body_size(body)) &&
           !hazards_cover_foothold(box, down, context);
}

static Body let_down(Vec centre, Vec half, Direction down, const Terrain *terrain)
{
    Body body = body_at(centre, half);
    body_slide(&body, HEADINGS[down].axis, HEADINGS[down].sign * 1.0, terrain);
    return body;
}

bool landmark_has_footing(Vec centre, Vec half, Direction down, const Level *level,
                          const Tuning *tuning)
{
    StepContext context = step_context_of(level, NULL, tuning);
    Body body = let_down(centre, half, down, &context.terrain);
    return !terrain_overlaps(&context.terrain, body_box(&body)) && stands(&body, down, &context);
}

// Walks as the step does, for as long as it stands and gravity stays the same. Widens `level_part`
// until the ground first rises or falls.
static Vec walk_to_end(Body body, Direction down, int sign, Box *level_part,
                       const StepContext *context)
{
    const Level *level = context->terrain.level;
    Axis upright = HEADINGS[down].axis;
    Vec start = body.position;
    bool is_level = true;
    for (double stride = STRIDE_PX, gone = 0; stride >= FINEST_PX && gone < LONGEST_PX;) {
        Body next = body;
        if (slope_move(&next, axis_across(upright), sign * stride, (Stance){down, true}, context) ||
            !stands(&next, down, context) ||
            zones_down_at(level, next.position, false) != zones_down_at(level, start, false)) {
            stride /= 2;
            continue;
        }
        body = next;
        gone += stride;
        is_level &= fabs(body.position.on[upright] - start.on[upright]) <= SKIN;
        *level_part = is_level ? box_union(*level_part, box_of_point(body.position)) : *level_part;
    }
    return vec_add(body.position, floor_frame(down, sign * 2 * FINEST_PX, 0));
}

// Whether a jump from a wall can come back to it higher up.
static bool climbs_single_walls(const Tuning *tuning)
{
    Level level = level_flat();
    box_set_add(&level.sets[BOXES_SOLID], box_at(tuning_player_size(tuning).x / 2, -1e5, 16, 1e5));
    level.spawn.y = -5e4;
    level_finish(&level);
    World world;
    world_start(&world, &level, tuning);
    const Player *player = &world.player;
    Vec start = player->body.position;
    bool climbs = false;
    while (tuning->wall.jump_speed > 0 && !climbs && world.movers.time < 3) {
        world_step(&world, &level, tuning, BUTTON_RIGHT | BUTTON_JUMP, &(Events){0});
        Vec moved = vec_sub(player->body.position, start);
        climbs = player->lock_ticks == 0 && moved.y < -1 && moved.x >= -tuning->wall.reach - SKIN;
    }
    level_free(&level);
    return climbs;
}

// Slides down from one end of the ledge, for as long as there is a wall to jump from.
static void add_wall(Landmark *ledge, int end, const StepContext *context)
{
    const Heading *down = &HEADINGS[ledge->down];
    Axis along = axis_across(down->axis);
    int outward = end == 0 ? -1 : 1;
    Vec lip = ledge->spots[SPOT_FIRST_END + end].min;
    Body body = body_at(lip, ledge->half);
    for (double stride = 1, gone = 0; stride >= FINEST_PX && gone < LONGEST_PX;) {
        Body next = body;
        bool stopped = body_slide(&next, down->axis, down->sign * stride, &context->terrain);
        if (stopped || !terrain_within(&context->terrain, body_box(&next), along, -outward, 0.01) ||
            hazards_near(context->terrain.level, body_box(&next))) {
            stride /= 2;
            continue;
        }
        body = next;
        gone += stride;
        ledge->has_wall[end] = gone > 1;
    }
    // A pixel is kept in hand, since jump must be let go before it can be pressed again.
    Vec foot =
        vec_add(body.position,
                floor_frame(ledge->down, outward * max_of(context->tuning->wall.reach - 1, 0), -1));
    ledge->spots[SPOT_FIRST_WALL + end] = box_union(box_of_point(lip), box_of_point(foot));
}

void landmark_add_walls(Landmark *ledge, const Level *level, const Tuning *tuning)
{
    StepContext context = step_context_of(level, NULL, tuning);
    if (ledge->what == TO_PLACE && climbs_single_walls(tuning)) {
        add_wall(ledge, 0, &context);
        add_wall(ledge, 1, &context);
    }
}

Landmark landmark_of_ledge(Vec centre, Vec half, Direction down, const Level *level,
                           const Tuning *tuning)
{
    StepContext context = step_context_of(level, NULL, tuning);
    Body body = let_down(centre, half, down, &context.terrain);
    Landmark ledge = {TO_PLACE, down, half, body.position, .spots = {box_of_point(body.position)}};
    ledge.spots[SPOT_FIRST_END] =
        box_of_point(walk_to_end(body, down, -1, &ledge.spots[SPOT_WHOLE], &context));
    ledge.spots[SPOT_LAST_END] =
        box_of_point(walk_to_end(body, down, 1, &ledge.spots[SPOT_WHOLE], &context));
    return ledge;
}

// What part of the player must meet it: its middle for a zone, and its spine for a ladder.
static Vec margin_of(Destination what, Vec half, Direction down)
{
    if (what == TO_LADDER) {
        half.on[axis_across(HEADINGS[down].axis)] = 0;
    }
    return what == TO_ZONE ? vec(0, 0) : half;
}

Landmark landmark_of_thing(Destination what, Box box, Vec half, Direction down)
{
    Landmark thing = {what, down, half};
    Box whole = box_grown_by(box, margin_of(what, half, down));
    whole = landmark_is_floor(&thing) ? box_face(whole, down, 0) : box_grown(whole, -2 * SKIN);
    Axis along = axis_across(HEADINGS[down].axis);
    thing.spots[SPOT_WHOLE] = whole;
    thing.spots[SPOT_FIRST_END] = box_face(whole, direction_toward(along, 1), 0);
    thing.spots[SPOT_LAST_END] = box_face(whole, direction_toward(along, -1), 0);
    return thing;
}

Vec landmark_point_near(const Landmark *thing, Vec centre)
{
    Vec margin = margin_of(thing->what, thing->half, thing->down);
    return box_nearest(box_grown_by(thing->spots[SPOT_WHOLE], vec_scale(margin, -1)), centre);
}

Box landmark_spot(const Landmark *landmark, int spot, Vec half)
{
    Vec growth = margin_of(landmark->what, vec_sub(half, landmark->half), landmark->down);
    if (!landmark_is_floor(landmark)) {
        return box_grown_by(landmark->spots[spot], growth);
    }
    Axis upright = HEADINGS[landmark->down].axis;
    double outward = spot_outward(spot) * growth.on[axis_across(upright)];
    return box_moved(landmark->spots[spot],
                     floor_frame(landmark->down, outward, -growth.on[upright]));
}

Box landmark_bounds(const Landmark *landmark)
{
    Box bounds = landmark->spots[SPOT_WHOLE];
    for (int end = 0; end < 2; end++) {
        int spot = (landmark->has_wall[end] ? SPOT_FIRST_WALL : SPOT_FIRST_END) + end;
        bounds = box_union(bounds, landmark->spots[spot]);
    }
    return bounds;
}
