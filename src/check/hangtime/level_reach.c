#include "level_reach.h"

#include "array.h"
#include "bits.h"
#include "level/zones.h"
#include "level_model.h"
#include "player/life.h"

#include <limits.h>
#include <string.h>

// A ball may go on losing height, or roll slowly out of reach, long after it has been anywhere new.
enum { LEAST_SETTLING_SECONDS = 40 };

#define TOUCHING_PX 0.1

// A box can stand on a ledge with its middle over the drop. The tile to name is the ledge's.
static Vec onto_ledge(Vec centre, Direction down, const Level *level, Vec half)
{
    const Heading *heading = &HEADINGS[down];
    Terrain terrain = terrain_of(level, NULL);
    double side = half.on[axis_across(heading->axis)];
    half.on[axis_across(heading->axis)] = 2 * SKIN;
    const double shifts[] = {0, side - 0.001, 0.001 - side, side + 0.1, -side - 0.1};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Vec shifted = vec_add(centre, floor_frame(down, shifts[i], 0));
        if (terrain_within(&terrain, box_grown_by(box_of_point(shifted), half), heading->axis,
                           heading->sign, TOUCHING_PX)) {
            return shifted;
        }
    }
    return centre;
}

Vec point_under_feet(const Level *level, Vec centre, Vec half, Direction down)
{
    Vec to_feet = floor_frame(down, 0, half.on[HEADINGS[down].axis] + 0.01);
    return vec_add(onto_ledge(centre, down, level, half), to_feet);
}

static bool ground_tile(void *opened, Vec *middle)
{
    const LevelGame *game = opened;
    const Level *level = game->model->level;
    const Player *player = &game->state.player;
    const Heading *down = &HEADINGS[player->down];
    Terrain fixed = terrain_of(level, NULL);
    if (level->track_count > 0 &&
        !terrain_within(&fixed, body_box(&player->body), down->axis, down->sign, TOUCHING_PX)) {
        return false;
    }
    Vec size = level->grid.cell_size;
    Vec point = point_under_feet(level, player->body.position, player->body.half, player->down);
    *middle =
        vec((floor(point.x / size.x) + 0.5) * size.x, (floor(point.y / size.y) + 0.5) * size.y);
    return true;
}

static void load_player(LevelGame *game, Player player, int32_t tick, Observation *seen)
{
    game->model->model.load(game, &(LevelState){player, tick}, seen);
}

static bool put(void *opened, const Target *target, Observation *seen)
{
    LevelGame *game = opened;
    const LevelModel *model = game->model;
    Player player = {
        .body = {box_centre(target_box(target, 0, &model->model)), .half = model->scale.half},
        .checkpoint = -1,
        .mode = target->kind == TARGET_PLACE ? MODE_GROUND : MODE_AIR,
        .facing = 1};
    Terrain fixed = terrain_of(model->level, NULL);
    bool fits = target->kind == TARGET_PLACE ||
                body_move_clear(&player.body, 2 * player.body.half.y, 1, NULL, NULL, &fixed);
    player.down = zones_down_at(model->level, player.body.position, false);
    load_player(game, player, 0, seen);
    return fits && box_set_find(&model->level->sets[BOXES_GOAL], body_box(&player.body)) < 0;
}

// The targets know of gravity zones, but not of laws.
static bool has_unlisted_places(const Model *base)
{
    const Level *level = ((const LevelModel *)base)->level;
    for (int i = 0; i < level->sets[BOXES_LAW].count; i++) {
        if (((const Law *)level_thing(level, BOXES_LAW, i))->turns_gravity) {
            return true;
        }
    }
    return false;
}

static int checkpoint(void *opened)
{
    return ((const LevelGame *)opened)->state.player.checkpoint;
}

static void respawn(void *opened, Observation *seen)
{
    LevelGame *game = opened;
    load_player(game, life_at_checkpoint(checkpoint(game), game->model->level, game->model->tuning),
                game->state.tick, seen);
}

static void list_checkpoints(const Model *base, Targets *targets, Budget *budget)
{
    const LevelModel *model = (const LevelModel *)base;
    const BoxSet *set = &model->level->sets[BOXES_CHECKPOINT];
    for (int i = 0; i < set->count; i++) {
        Box box = box_grown(box_grown_by(set->boxes[i], model->scale.half), -4 * SKIN);
        TRY_APPEND(targets->items, targets->count, budget, (Target){TARGET_THING, box, .index = i});
    }
}

static int creature_count(const Level *level)
{
    return level->walker_count + level->ball_count;
}

static int32_t settled_tick(const Model *base)
{
    const LevelModel *model = (const LevelModel *)base;
    const MoverRange *ranges = model->scale.ranges + model->level->track_count;
    double ticks = tuning_ticks(model->tuning, LEAST_SETTLING_SECONDS);
    for (int i = 0; i < creature_count(model->level); i++) {
        ticks = max_of(ticks, ranges[i].cycle_ticks);
    }
    return creature_count(model->level) > 0 ? (int32_t)ticks : 0;
}

static Wear wear(void *opened)
{
    const LevelGame *game = opened;
    const Player *player = &game->state.player;
    Wear wear = {.is_late = game->state.tick >= settled_tick(&game->model->model)};
    for (int i = 0; i < COUNT_OF(player->stomped); i++) {
        wear.removed |= player->stomped[i];
        for (uint64_t bits = player->stomped[i]; bits; bits &= bits - 1) {
            wear.removed_count++;
        }
    }
    return wear;
}

static void remove_creatures(void *opened)
{
    Player *player = &((LevelGame *)opened)->state.player;
    memset(player->stomped, 0xff, sizeof player->stomped);
    player->grace_ticks = SHRT_MAX;
}

static bool is_stomped(const LevelGame *game, int creature)
{
    return creature < game->model->level->walker_count &&
           bits_have(game->state.player.stomped, creature);
}

// What they have swept in the tick is generous, and so is a unit round the player.
static uint64_t killers(void *opened)
{
    const LevelGame *game = opened;
    const Level *level = game->model->level;
    MoversView movers = timeline_peek(&game->model->timeline, game->state.tick);
    Box box = box_grown(body_box(&game->state.player.body), game->model->scale.search.px);
    uint64_t bits = 0;
    for (int i = 0; i < creature_count(level); i++) {
        const Ball *ball = i < level->walker_count ? NULL : &movers.balls[i - level->walker_count];
        Box swept = ball ? box_grown_by(ball->path, ball->body.half) : movers.walkers[i].area;
        bits |= (uint64_t)(box_overlaps(swept, box) && !is_stomped(game, i)) << i % 64;
    }
    return bits;
}

static bool is_exposed(void *opened)
{
    const LevelGame *game = opened;
    const Level *level = game->model->level;
    const MoverRange *ranges = game->model->scale.ranges + level->track_count;
    Box box = box_grown(body_box(&game->state.player.body), game->model->scale.search.px);
    for (int i = 0; i < creature_count(level); i++) {
        if (box_overlaps(ranges[i].box, box) && !is_stomped(game, i)) {
            return true;
        }
    }
    return false;
}

const ReachGuide LEVEL_REACH_GUIDE = {.ground_tile = ground_tile,
                                      .put = put,
                                      .has_unlisted_places = has_unlisted_places,
                                      .checkpoint = checkpoint,
                                      .respawn = respawn,
                                      .list_checkpoints = list_checkpoints,
                                      .wear = wear,
                                      .killers = killers,
                                      .is_exposed = is_exposed,
                                      .remove_creatures = remove_creatures,
                                      .settled_tick = settled_tick};
