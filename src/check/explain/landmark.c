#include "landmark.h"

#include "level/zones.h"
#include "slope.h"
#include "things/hazard.h"
#include "things/track.h"

#define STRIDE_PX 0.5
#define FINEST_PX (1.0 / 4096) // to which the end of a ledge is found
#define FLUSH_PX 0.002         // a player this near to a ledge's end is right under it

enum {
    LONGEST_LEDGE_PX = 2048, // each way from where it is met
    SLICE_PX = 8,            // the longest move that the step makes at once
    COST_OF_OTHER_AXIS = 4,
    COST_A_PX_OF_OTHER_AXIS = 30,
    COST_OF_A_WALL = 100000
};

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
    for (double stride = STRIDE_PX, gone = 0; stride >= FINEST_PX && gone < LONGEST_LEDGE_PX;) {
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

Landmark landmark_of_ledge(Vec centre, Vec half, Direction down, const Level *level,
                           const Tuning *tuning)
{
    StepContext context = step_context_of(level, NULL, tuning);
    Body body = let_down(centre, half, down, &context.terrain);
    Landmark ledge = {TO_PLACE, down, half, body.position, .spots = {box_of_point(body.position)}};
    ledge.spots[1] = box_of_point(walk_to_end(body, down, -1, &ledge.spots[0], &context));
    ledge.spots[2] = box_of_point(walk_to_end(body, down, 1, &ledge.spots[0], &context));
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

static bool is_floor(const Landmark *landmark)
{
    return landmark->what == TO_PLACE || landmark->what == TO_PLATFORM;
}

Landmark landmark_of_thing(Destination what, Box box, Vec half, Direction down)
{
    Landmark thing = {what, down, half};
    Box whole = box_grown_by(box, margin_of(what, half, down));
    whole = is_floor(&thing) ? box_face(whole, down, 0) : box_grown(whole, -2 * SKIN);
    Axis along = axis_across(HEADINGS[down].axis);
    thing.spots[0] = whole;
    thing.spots[1] = box_face(whole, direction_toward(along, 1), 0);
    thing.spots[2] = box_face(whole, direction_toward(along, -1), 0);
    return thing;
}

Vec landmark_point_near(const Landmark *thing, Vec centre)
{
    Vec margin = margin_of(thing->what, thing->half, thing->down);
    return box_nearest(box_grown_by(thing->spots[0], vec_scale(margin, -1)), centre);
}

// A law may have given the player another size.
static Box spot_for(const Landmark *landmark, int index, Vec half)
{
    Vec growth = margin_of(landmark->what, vec_sub(half, landmark->half), landmark->down);
    if (!is_floor(landmark)) {
        return box_grown_by(landmark->spots[index], growth);
    }
    Axis upright = HEADINGS[landmark->down].axis;
    double outward = (index == 1 ? -1 : index == 2) * growth.on[axis_across(upright)];
    return box_moved(landmark->spots[index],
                     floor_frame(landmark->down, outward, -growth.on[upright]));
}

static Miss miss_of_spot(const Landmark *landmark, Box spot, Box swept)
{
    const Heading *down = &HEADINGS[landmark->down];
    Miss miss = {.at = box_nearest(swept, box_centre(spot))};
    miss.to = box_nearest(spot, miss.at);
    Vec gap = vec_sub(miss.at, miss.to);
    double depth = down->sign * gap.on[down->axis];
    miss.below = depth > SKIN ? depth : 0;
    miss.above = is_floor(landmark) ? 0 : max_of(-depth, 0);
    miss.beside = fabs(gap.on[axis_across(down->axis)]);
    miss.is_clear = true;
    return miss;
}

static bool slides_clear(Body *body, Axis axis, double to, bool minds_hazards, const Level *level)
{
    Terrain terrain = terrain_of(level, NULL);
    Vec move = {0};
    move.on[axis] = to - body->position.on[axis];
    move.on[axis] -= clamp(move.on[axis], -FLUSH_PX, FLUSH_PX);
    Sweep sweep = {body_box(body), move};
    return move.on[axis] == 0 || (!body_slide(body, axis, move.on[axis], &terrain) &&
                                  !(minds_hazards && hazards_hurt(level, sweep, body_size(body))));
}

// Whether the player could go up to the landmark's height and then across, or across and then down.
static bool has_clear_way(Miss miss, Vec half, Direction down, const Level *level)
{
    Axis upright = HEADINGS[down].axis;
    Axis along = axis_across(upright);
    Body body = body_at(miss.at, half);
    if (miss.below > 0) {
        if (!slides_clear(&body, upright, miss.to.on[upright], true, level)) {
            return false;
        }
        body.position.on[upright] = miss.to.on[upright];
    }
    return slides_clear(&body, along, miss.to.on[along], true, level) &&
           slides_clear(&body, upright, miss.to.on[upright], false, level);
}

// The step moves across and then down. So a ledge is gained by a move across at the old height, and
// a thing is touched by the box round the whole move.
static Box swept_by(const Landmark *landmark, Vec from, Vec to)
{
    if (landmark->what == TO_ZONE || landmark->what == TO_LADDER ||
        (is_floor(landmark) && HEADINGS[landmark->down].axis == AXIS_X)) {
        return box_of_point(to);
    }
    return box_union(box_of_point(from), box_of_point(is_floor(landmark) ? vec(to.x, from.y) : to));
}

Miss landmark_miss(const Landmark *landmark, LandmarkMove move, const Player *before,
                   const Player *after, double seconds, const Level *level)
{
    Landmark now = *landmark;
    if (now.what == TO_PLATFORM) {
        Platform platform = {0};
        platform_step(&platform, &level->tracks[now.track], seconds);
        now = landmark_of_thing(TO_PLATFORM, platform.box, now.half, now.down);
    }
    Vec half = after->body.half;
    Vec to = after->body.position;
    bool resized = half.x != before->body.half.x || half.y != before->body.half.y;
    Vec from = resized ? to : before->body.position;
    int slices = (int)min_of(max_of(fabs(to.x - from.x), fabs(to.y - from.y)) / SLICE_PX + 1, 16);
    Miss least = {INFINITY, INFINITY};
    double least_cost = INFINITY;
    for (int slice = 0; slice < slices; slice++) {
        Box swept = swept_by(&now, vec_lerp(from, to, (double)slice / slices),
                             vec_lerp(from, to, (slice + 1.0) / slices));
        for (int i = 0; i < LANDMARK_SPOTS; i++) {
            Miss miss = miss_of_spot(&now, spot_for(&now, i, half), swept);
            if (miss_cost(miss, move) < least_cost) {
                miss.is_clear = (!is_floor(&now) || after->down == now.down) &&
                                has_clear_way(miss, half, now.down, level);
                least = miss_cost(miss, move) < least_cost ? miss : least;
                least_cost = miss_cost(least, move);
            }
        }
    }
    return least;
}

static double miss_along_other_axis(Miss miss, LandmarkMove move)
{
    if (move == MOVE_DOWN) {
        return miss.above + (miss.beside > FLUSH_PX ? miss.beside : 0);
    }
    return miss.above + (move == MOVE_NEARER ? miss.below : 0);
}

double miss_cost(Miss miss, LandmarkMove move)
{
    double other = miss_along_other_axis(miss, move);
    return miss.below + miss.beside + (miss.is_clear ? 0 : COST_OF_A_WALL) +
           (other > 0 ? COST_OF_OTHER_AXIS + COST_A_PX_OF_OTHER_AXIS * other : 0);
}

bool miss_is_closed_by(Miss miss, LandmarkMove move)
{
    return miss.is_clear && miss_along_other_axis(miss, move) == 0;
}
