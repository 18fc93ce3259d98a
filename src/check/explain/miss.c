#include "miss.h"

#include "things/hazard.h"
#include "things/track.h"

#define FLUSH_PX 0.002 // a player this near to a ledge's end is right under it

enum {
    SLICE_PX = 8, // the longest move that the step makes at once
    COST_OF_OTHER_AXIS = 4,
    COST_A_PX_OF_OTHER_AXIS = 30
};

static Miss miss_of_spot(const Landmark *landmark, Box spot, Box swept)
{
    const Heading *down = &HEADINGS[landmark->down];
    Miss miss = {.at = box_nearest(swept, box_centre(spot))};
    miss.to = box_nearest(spot, miss.at);
    Vec gap = vec_sub(miss.at, miss.to);
    double depth = down->sign * gap.on[down->axis];
    miss.below = depth > SKIN ? depth : 0;
    miss.above = landmark_is_floor(landmark) ? 0 : max_of(-depth, 0);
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
static bool has_clear_way(Miss miss, Vec half, Direction down, bool minds_hazards,
                          const Level *level)
{
    Axis upright = HEADINGS[down].axis;
    Axis along = axis_across(upright);
    Body body = {.position = miss.at, .half = half};
    if (miss.below > 0) {
        if (!slides_clear(&body, upright, miss.to.on[upright], minds_hazards, level)) {
            return false;
        }
        body.position.on[upright] = miss.to.on[upright];
    }
    return slides_clear(&body, along, miss.to.on[along], minds_hazards, level) &&
           slides_clear(&body, upright, miss.to.on[upright], false, level);
}

// The step moves across and then down. So a ledge is gained by a move across at the old height, and
// a thing is touched by the box round the whole move.
static Box swept_by(const Landmark *landmark, Vec from, Vec to)
{
    if (landmark->what == TO_ZONE || landmark->what == TO_LADDER ||
        (landmark_is_floor(landmark) && HEADINGS[landmark->down].axis == AXIS_X)) {
        return box_of_point(to);
    }
    return box_union(box_of_point(from),
                     box_of_point(landmark_is_floor(landmark) ? vec(to.x, from.y) : to));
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

// The miss at one spot, for a part of the step. A wall is jumped from where that part ends.
static Miss miss_of_part(const Landmark *landmark, int spot, Vec from, Vec to, Vec half)
{
    bool is_wall = spot >= SPOT_FIRST_WALL;
    Miss miss = miss_of_spot(landmark, landmark_spot(landmark, spot, half),
                             is_wall ? box_of_point(to) : swept_by(landmark, from, to));
    miss.lip = is_wall ? landmark_spot(landmark, spot - SPOT_FIRST_WALL + SPOT_FIRST_END, half).min
                       : miss.to;
    return miss;
}

// A player that is still rising has yet to show that it lives to come down. One that is coming out
// from under a ledge would meet that, if it were lower.
static bool is_leaving(const Landmark *landmark, int spot, Miss miss, const Player *player)
{
    double along = player->body.velocity.on[player_run_axis(player)];
    return landmark_is_floor(landmark) &&
           ((spot < SPOT_FIRST_WALL && player_falling_speed(player) < 0) ||
            (miss.below > 0 && along * spot_outward(spot) > 0));
}

Miss landmark_miss(const Landmark *landmark, LandmarkMove move, PlayerStep step, double to_beat,
                   const Level *level)
{
    Landmark deck;
    if (landmark->what == TO_PLATFORM) {
        Platform platform = {0};
        platform_step(&platform, &level->tracks[landmark->track], step.seconds);
        deck = landmark_of_thing(TO_PLATFORM, platform.box, landmark->half, landmark->down);
        landmark = &deck;
    }
    Vec half = step.after->body.half;
    Vec to = step.after->body.position;
    bool resized = half.x != step.before->body.half.x || half.y != step.before->body.half.y;
    Vec from = resized ? to : step.before->body.position;
    bool can_land = !landmark_is_floor(landmark) || step.after->down == landmark->down;
    int slices = (int)min_of(max_of(fabs(to.x - from.x), fabs(to.y - from.y)) / SLICE_PX + 1, 16);
    Miss least = {INFINITY, INFINITY};
    double least_cost = INFINITY;
    for (int slice = 0; slice < slices; slice++) {
        Vec first = vec_lerp(from, to, (double)slice / slices);
        Vec last = vec_lerp(from, to, (slice + 1.0) / slices);
        for (int spot = 0; spot < SPOT_COUNT; spot++) {
            if (spot >= SPOT_FIRST_WALL && !landmark->has_wall[spot - SPOT_FIRST_WALL]) {
                continue;
            }
            Miss miss = miss_of_part(landmark, spot, first, last, half);
            miss.above += is_leaving(landmark, spot, miss, step.after);
            double cost = miss_cost(miss, move);
            if (cost < least_cost && cost <= to_beat) {
                miss.is_clear =
                    can_land && has_clear_way(miss, half, landmark->down, move != MOVE_BOTH, level);
                cost = miss_cost(miss, move);
            }
            least = cost < least_cost ? miss : least;
            least_cost = min_of(cost, least_cost);
        }
    }
    return least;
}
