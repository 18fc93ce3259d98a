#include "nodes.h"

#include "things/track.h"
#include "world.h"

#define NEAR_SECONDS 0.5       // a mover is near if the player could run to it in this time
#define WALKER_CYCLE_SECONDS 8 // a walker keeps to no track, so this is how long it is waited for
#define LONGEST_CYCLE_SECONDS 60

// The speed by which all distances are judged, so that a level's scale does not matter.
static double pace_of(const Tuning *tuning)
{
    return max_of(max_of(tuning->run.speed, tuning->jump.speed / 4), 10);
}

static double near_px(const SlackGraph *graph)
{
    return pace_of(graph->tuning) * NEAR_SECONDS;
}

// Movers are numbered platforms first, then walkers.
static int movers_minded(const SlackGraph *graph)
{
    return graph->level->track_count + (graph->detail.stomps ? graph->level->walker_count : 0);
}

static bool is_near(const SlackGraph *graph, const Player *player, Mover mover, int index)
{
    Box range = mover.track ? graph->track_ranges[index] : box_grown(mover.box, near_px(graph));
    return box_overlaps(range, body_box(&player->body)) &&
           (!mover.track || mover.track->cycle_seconds > 0);
}

double nearby_cycle_seconds(SlackGraph *graph, const GraphState *state)
{
    MoversView movers;
    if (!timeline_at(&graph->timeline, state->tick, &movers, &graph->budget)) {
        return 0;
    }
    double seconds = 0;
    for (int i = 0; i < movers_minded(graph); i++) {
        Mover mover = mover_at(graph->level, &movers, i);
        if (is_near(graph, &state->player, mover, i)) {
            seconds =
                max_of(seconds, mover.track ? mover.track->cycle_seconds : WALKER_CYCLE_SECONDS);
        }
    }
    return min_of(seconds, LONGEST_CYCLE_SECONDS);
}

int platform_stood_on(SlackGraph *graph, const GraphState *state)
{
    MoversView movers;
    if (!player_grounded(&state->player) ||
        !timeline_at(&graph->timeline, state->tick, &movers, &graph->budget)) {
        return -1;
    }
    Body sunk = state->player.body;
    sunk.position = vec_add(sunk.position, floor_frame(state->player.down, 0, 0.5));
    for (int i = 0; i < graph->level->track_count; i++) {
        if (graph->level->tracks[i].cycle_seconds > 0 &&
            box_overlaps(movers.platforms[i].box, body_box(&sunk))) {
            return i;
        }
    }
    return -1;
}

static uint64_t mix_rounded(uint64_t hash, double value, double step)
{
    return hash_mix(hash, (uint64_t)(int64_t)floor(value / step + 0.5));
}

// The near mover that is nearest, other than `taken`; or -1.
static int nearest_mover(const SlackGraph *graph, const Player *player, const MoversView *movers,
                         int taken)
{
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < movers_minded(graph); i++) {
        Mover mover = mover_at(graph->level, movers, i);
        Vec apart = vec_sub(mover.centre, player->body.position);
        if (i != taken && vec_dot(apart, apart) < least && is_near(graph, player, mover, i)) {
            least = vec_dot(apart, apart);
            nearest = i;
        }
    }
    return nearest;
}

static uint64_t mix_phase(uint64_t hash, const SlackGraph *graph, const GraphState *state,
                          Mover mover, double step_seconds)
{
    if (mover.track) {
        double time = state->tick / graph->tuning->world.tick_rate;
        return mix_rounded(hash, track_cycle_time(mover.track, time), step_seconds);
    }
    double step_px = pace_of(graph->tuning) * PHASE_SECONDS / 4;
    hash = mix_rounded(mix_rounded(hash, mover.centre.x, step_px), mover.centre.y, step_px);
    return hash_mix(hash, mover.velocity.x + mover.velocity.y > 0);
}

// Two movers are enough to cross from one to another. The second is only roughly placed, or the
// nodes would number the product of their phases.
static uint64_t mix_movers(uint64_t hash, const SlackGraph *graph, const GraphState *state,
                           const MoversView *movers, int platform)
{
    double step = graph->detail.coarseness * PHASE_SECONDS;
    int first = platform >= 0 ? platform : nearest_mover(graph, &state->player, movers, -1);
    if (first < 0) {
        return hash;
    }
    bool waits = state->kind == STATE_AT_EDGE || state->kind == STATE_AT_WALL;
    hash = mix_phase(hash_mix(hash, (uint64_t)first), graph, state,
                     mover_at(graph->level, movers, first),
                     state->exact ? PHASE_SECONDS / 16
                     : waits      ? 2 * step
                                  : 3 * step);
    int second =
        state->kind == STATE_LANDED ? -1 : nearest_mover(graph, &state->player, movers, first);
    return second < 0 ? hash
                      : mix_phase(hash, graph, state, mover_at(graph->level, movers, second),
                                  state->exact ? step : 16 * step);
}

// How far apart two alike states can be, on each axis.
static Vec cell_of(const SlackGraph *graph, const GraphState *state)
{
    const Player *player = &state->player;
    double pace = pace_of(graph->tuning);
    if (state->exact) {
        double px = pace * (state->kind == STATE_LEAPING ? 0.002 : 0.008);
        return vec(px, px);
    }
    double px = pace * 0.05 * graph->detail.coarseness;
    if (!player_grounded(player)) {
        return vec(px, px);
    }
    // Any two stretches are further apart than this, however coarse the rest.
    double width = body_size(&player->body).on[player_run_axis(player)];
    return player_run_axis(player) == AXIS_X ? vec(width, width / 4) : vec(width / 4, width);
}

static uint64_t key_of(SlackGraph *graph, const GraphState *state)
{
    const Player *player = &state->player;
    const Tuning *tuning = graph->tuning;
    MoversView movers;
    if (!timeline_at(&graph->timeline, state->tick, &movers, &graph->budget)) {
        return 0;
    }
    uint64_t hash = hash_mix(moves_signature(player, graph_tuning_of(graph, player)),
                             2U * state->kind + state->exact);
    hash = hash_mix(hash, moves_kept(player));
    if (player_grounded(player) || state->kind == STATE_LEAPING) {
        hash = hash_mix(hash, player->facing > 0);
    }

    int platform = platform_stood_on(graph, state);
    Vec position = player->body.position;
    if (platform >= 0) {
        position = vec_sub(position, movers.platforms[platform].box.min);
    }
    // Under a law, a small difference in speed can become a large one in where the player goes.
    double pace = pace_of(tuning) * graph->detail.coarseness / (graph->bends ? 2 : 1);
    Vec cell = cell_of(graph, state);
    // Nothing is above the map to aim for, and there is no end to it.
    double altitude = graph->level->bounds.min.y - player->body.position.y - 2 * near_px(graph);
    if (altitude > 0) {
        hash = hash_mix(mix_rounded(hash, position.x, 4 * cell.x), (uint64_t)ilogb(altitude + 2));
    } else {
        hash = mix_rounded(mix_rounded(hash, position.x, cell.x), position.y, cell.y);
        hash = mix_rounded(hash, player_falling_speed(player), pace / 3);
    }
    hash = mix_rounded(hash, player->body.velocity.on[player_run_axis(player)],
                       state->exact ? pace / 16 : pace / 2);

    // On fixed ground the player can wait for any phase.
    if (platform >= 0 || !player_grounded(player)) {
        hash = mix_movers(hash, graph, state, &movers, platform);
    }
    return hash_mix(hash, 0);
}

static void add_node(SlackGraph *graph, const GraphState *state)
{
    TRY_APPEND(graph->nodes, graph->node_count, &graph->budget,
               (GraphNode){*state, .first_edge = -1});
}

int node_of(SlackGraph *graph, const GraphState *state)
{
    if (state->player.state != PLAYER_ALIVE) {
        return state->player.state == PLAYER_FINISHED ? NODE_GOAL : NODE_LOST;
    }
    int64_t number = hash_set_number(&graph->keys, key_of(graph, state), &graph->budget);
    if (number + NODE_START == graph->node_count) {
        add_node(graph, state);
    }
    return number >= 0 && number + NODE_START < graph->node_count ? (int)number + NODE_START
                                                                  : NODE_LOST;
}

void nodes_start(SlackGraph *graph)
{
    for (int i = 0; i < graph->level->track_count; i++) {
        graph->track_ranges[i] = box_grown(track_extent(&graph->level->tracks[i]), near_px(graph));
    }
    World world;
    world_start(&world, graph->level, graph->tuning);
    GraphState start = {world.player, 0,
                        player_grounded(&world.player) ? STATE_LANDED : STATE_FLYING};
    for (int i = 0; i < NODE_START; i++) { // these only keep their numbers taken
        add_node(graph, &start);
    }
    node_of(graph, &start);
}
