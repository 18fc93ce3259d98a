#include "jump_measure.h"

#include "heap.h"
#include "playback.h"
#include "things/track.h"

#include <stdlib.h>

#define REACHED_PX 0.001

static double step_miss(const Target *target, const void *before, const void *after, double to_beat)
{
    const LandmarkTarget *aim = (const LandmarkTarget *)target;
    const LevelState *state = after;
    PlayerStep step = {&((const LevelState *)before)->player, &state->player,
                       state->tick / aim->model->tuning->world.tick_rate};
    Miss miss = landmark_miss(aim->landmark, aim->move, step, to_beat, aim->model->level);
    double cost = miss_cost(miss, aim->move);
    return cost < REACHED_PX ? 0 : cost;
}

static LandmarkTarget target_of(const JumpMeasure *measure, LandmarkMove move)
{
    const LevelModel *model = (const LevelModel *)measure->search->shared.model;
    const Landmark *landmark = &measure->landmark;
    Box box = landmark_bounds(landmark);
    if (landmark->what == TO_PLATFORM) {
        box = box_grown_by(track_extent(&model->level->tracks[landmark->track]), landmark->half);
    }
    return (LandmarkTarget){{TARGET_THING, box, .step_miss = step_miss}, landmark, model, move};
}

static void begin_tries(JumpMeasure *measure, LandmarkMove move)
{
    best_try_free(&measure->best);
    measure->exact = target_of(measure, move);
    measure->best =
        (BestTry){measure->search, &measure->rough.target, &measure->exact.target, COST_OF_A_WALL};
}

void jump_measure_begin(JumpMeasure *measure, Search *search, Landmark landmark)
{
    const LevelModel *model = (const LevelModel *)search->shared.model;
    *measure = (JumpMeasure){search, landmark};
    landmark_add_walls(&measure->landmark, model->level, model->tuning);
    for (LandmarkMove move = 0; move <= MOVE_BOTH; move++) {
        measure->nearest[move].miss = (Miss){INFINITY, INFINITY};
    }
    measure->rough = target_of(measure, MOVE_BOTH);
    begin_tries(measure, MOVE_DOWN);
}

static void keep_step(JumpMeasure *measure, Attempted *nearest, Miss miss)
{
    nearest->miss = miss;
    nearest->rose_to_it = measure->rose_to_it;
    script_free(&nearest->inputs);
    nearest->inputs = script_copy(&measure->best.inputs);
    script_cut(&nearest->inputs, measure->world.tick);
    Blocked *blocked = &nearest->blocked;
    blocked->from_down = measure->take_off_down;
    blocked->up_chimney = walls_are_a_chimney(measure->kicked_off);
    blocked->still_gains = blocked->up_chimney && measure->kick_depths[1] < measure->kick_depths[0];
    blocked->arc_count = (int)min_of(measure->flight_count + 1, BLOCKED_POINTS);
    for (int i = 0; i + 1 < blocked->arc_count; i++) {
        blocked->arc[i] = measure->flight[i * measure->flight_count / (blocked->arc_count - 1)];
    }
    blocked->arc[blocked->arc_count - 1] = miss.at;
}

static bool is_under_an_end(const JumpMeasure *measure, Vec centre)
{
    const Landmark *landmark = &measure->landmark;
    Axis along = axis_across(HEADINGS[landmark->down].axis);
    double reach = measure->exact.model->tuning->wall.reach + 1;
    return landmark->what == TO_PLACE &&
           (fabs(centre.on[along] - landmark->spots[SPOT_FIRST_END].min.on[along]) <= reach ||
            fabs(centre.on[along] - landmark->spots[SPOT_LAST_END].min.on[along]) <= reach);
}

static void replay_a_tick(JumpMeasure *measure)
{
    const LevelModel *model = measure->exact.model;
    World *world = &measure->world;
    Player before = world->player;
    if (posture_can_stay((Posture)before.mode) || world->tick == 0) {
        measure->flight_count = 0;
        measure->take_off_down = before.down;
        measure->rose_to_it = false;
        measure->kicked_off = 0;
        measure->kicked_off_it = false;
    }
    *APPEND(measure->flight, measure->flight_count) = before.body.position;
    Events events;
    world_step(world, model->level, model->tuning, script_input(&measure->best.inputs, world->tick),
               &events);
    if (events_have(events, EVENT_WALL_JUMP)) {
        measure->kicked_off |= wall_kicked_off(&world->player, events);
        measure->kicked_off_it |= is_under_an_end(measure, before.body.position);
        measure->kick_depths[0] = measure->kick_depths[1];
        measure->kick_depths[1] = vec_dot(before.body.position, HEADINGS[before.down].unit);
    }
    for (LandmarkMove move = 0; move <= MOVE_BOTH && world->player.state != PLAYER_DEAD; move++) {
        double least = miss_cost(measure->nearest[move].miss, move);
        Miss miss = landmark_miss(&measure->landmark, move,
                                  (PlayerStep){&before, &world->player, world->movers.time}, least,
                                  model->level);
        measure->rose_to_it |= miss.below == 0;
        if (miss_is_closed_by(miss, move) && !(move == MOVE_NEARER && measure->kicked_off_it) &&
            miss_cost(miss, move) < least) {
            keep_step(measure, &measure->nearest[move], miss);
        }
    }
}

// Just the point of take-off, if that is not on fixed ground.
static Landmark take_off_ledge(const Blocked *blocked, const LevelModel *model)
{
    Vec from = blocked->arc[0];
    Vec half = model->scale.half;
    Box point = box_of_point(from);
    return landmark_has_footing(from, half, blocked->from_down, model->level, model->tuning)
               ? landmark_of_ledge(from, half, blocked->from_down, model->level, model->tuning)
               : (Landmark){.spots = {point, point, point}};
}

// If the ground goes on past where the try ends, something else has stopped it, such as a walker.
static bool is_over_a_gap(const Attempted *attempt, const LevelModel *model)
{
    Axis along = axis_across(HEADINGS[attempt->blocked.from_down].axis);
    Landmark ledge = take_off_ledge(&attempt->blocked, model);
    Box ground = landmark_bounds(&ledge);
    int sign = sign_of(attempt->miss.to.on[along] - attempt->miss.at.on[along]);
    return sign * (box_edge(&ground, along, sign) - attempt->miss.at.on[along]) <
           model->scale.half.on[along];
}

// A landmark is too high if the best try gets right under it, and is never as high on its way, and
// no jump from elsewhere misses it by less. At the top of a chimney, the first is enough.
static LandmarkMove move_to_name(const JumpMeasure *measure)
{
    const Attempted *lowered = &measure->nearest[MOVE_DOWN];
    Miss nearer = measure->nearest[MOVE_NEARER].miss;
    nearer.is_clear =
        nearer.is_clear && is_over_a_gap(&measure->nearest[MOVE_NEARER], measure->exact.model);
    if (lowered->miss.is_clear && (!nearer.is_clear || lowered->blocked.up_chimney ||
                                   (!lowered->rose_to_it && lowered->miss.below < nearer.beside))) {
        return MOVE_DOWN;
    }
    return nearer.is_clear ? MOVE_NEARER : MOVE_BOTH;
}

static bool needs_next_move(const JumpMeasure *measure)
{
    const Attempted *lowered = &measure->nearest[MOVE_DOWN];
    if (measure->exact.move != MOVE_DOWN) {
        return measure->exact.move == MOVE_NEARER && move_to_name(measure) == MOVE_BOTH;
    }
    bool is_nearest = lowered->miss.below <= measure->best.least_rough_miss + REACHED_PX;
    return !lowered->miss.is_clear ||
           !(lowered->blocked.up_chimney || (is_nearest && !lowered->rose_to_it));
}

bool jump_measure_go_on(JumpMeasure *measure)
{
    const LevelModel *model = measure->exact.model;
    if (!measure->replaying) {
        if (best_try_go_on(&measure->best)) {
            return true;
        }
        // A wall that is within reach has proved no use, as under a roof.
        bool *has_wall = measure->landmark.has_wall;
        if (measure->best.miss == 0 && (has_wall[0] || has_wall[1])) {
            has_wall[0] = has_wall[1] = false;
            begin_tries(measure, measure->exact.move);
            return true;
        }
        measure->reached = measure->best.miss == 0;
        measure->newly_reached = measure->reached && measure->best.inputs.count > 0;
        measure->replaying = true;
        world_start(&measure->world, model->level, model->tuning);
        return !measure->reached;
    }
    for (int i = 0; measure->world.tick < script_ticks(&measure->best.inputs) &&
                    measure->world.player.state == PLAYER_ALIVE;
         i++) {
        if (i == TICKS_A_SLICE) {
            return true;
        }
        replay_a_tick(measure);
    }
    if (!needs_next_move(measure)) {
        return false;
    }
    measure->replaying = false;
    begin_tries(measure, measure->exact.move + 1);
    return true;
}

Blocked jump_measure_end(JumpMeasure *measure, Script *inputs)
{
    LandmarkMove move = move_to_name(measure);
    Attempted *nearest = &measure->nearest[move];
    Blocked blocked = {0};
    if (nearest->miss.is_clear && !measure->reached && inputs) {
        blocked = nearest->blocked;
        blocked.known = move != MOVE_BOTH;
        blocked.what = measure->landmark.what;
        blocked.to = nearest->miss.lip;
        blocked.to_down = measure->landmark.down;
        // Many take-offs do equally well, so the one to name is that nearest to where the try ends.
        blocked.from = box_nearest(take_off_ledge(&blocked, measure->exact.model).spots[SPOT_WHOLE],
                                   nearest->miss.at);
        blocked.too_high = move != MOVE_NEARER;
        blocked.short_by = blocked.too_high ? nearest->miss.below : nearest->miss.beside;
        blocked.beside = nearest->miss.beside;
        blocked.thing = landmark_point_near(&measure->landmark, blocked.to);
        *inputs = script_copy(&nearest->inputs);
    }
    for (move = 0; move <= MOVE_BOTH; move++) {
        script_free(&measure->nearest[move].inputs);
    }
    best_try_free(&measure->best);
    free(measure->flight);
    measure->flight = NULL;
    measure->search = NULL;
    return blocked;
}
