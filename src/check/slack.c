#include "slack.h"

#include "heap.h"
#include "slack/explore.h"
#include "slack/hardest_jump.h"
#include "slack/nodes.h"
#include "slack/play_route.h"
#include "slack/refine.h"

#include <stdlib.h>

// Effort is counted in steps and not in seconds, so that every machine gives the same answer.
#define LEAST_STEPS 20e6
#define STEPS_PER_PLAYER_AREA 1000 // a large level gets more: this for each player that would fit
#define MOST_STEPS 400e6
#define COARSEST 8

typedef struct {
    const Level *level;
    const Tuning *tuning;
    size_t most_bytes;
    const atomic_bool *cancel;
} SlackRequest;

static int64_t steps_allowed(const SlackRequest *request)
{
    Vec size = box_size(request->level->bounds);
    Vec player = tuning_player_size(request->tuning);
    double players = size.x * size.y / (player.x * player.y);
    return (int64_t)clamp(players * STEPS_PER_PLAYER_AREA, LEAST_STEPS, MOST_STEPS);
}

static void keep_if_better(SlackGraph *graph, const WidestPath *paths, Slack *best)
{
    int ticks = paths[NODE_START].slack;
    double seconds = ticks == ANY_TIME ? INFINITY : ticks / graph->tuning->world.tick_rate;
    if (ticks == 0 || (best->found && seconds <= best->seconds)) {
        return;
    }
    slack_free(best);
    *best = (Slack){.found = true, .seconds = seconds, .route = play_route(graph, paths)};
    if (ticks < ANY_TIME) {
        hardest_jump_describe(graph, paths, best);
    }
}

// Replaces `best` if it finds more slack. False if the graph was too large to explore even once.
static bool attempt(const SlackRequest *request, GraphDetail detail, Slack *best)
{
    SlackGraph *graph = heap_alloc(1, sizeof *graph);
    graph_start(graph, request->level, request->tuning, detail);
    graph->steps_left = steps_allowed(request);
    graph->cancel = request->cancel;
    // A share of the memory is kept back, so that a graph that fills the rest can still be used.
    graph->budget.limit = request->most_bytes - request->most_bytes / 8;
    WidestPaths paths = {.budget.limit = request->most_bytes / 8};

    nodes_start(graph);
    bool whole = explore(graph);
    graph->steps_left = whole ? steps_allowed(request) : 0;
    if (refine(graph, &paths)) {
        // An earlier, unfinished graph had no steps left to prove its windows, and with bends those
        // are often too good to be true.
        if (graph->bends && whole && paths.items[NODE_START].slack > 0) {
            best->found = false;
        }
        keep_if_better(graph, paths.items, best);
    }
    free(paths.items);
    graph_free(graph);
    free(graph);
    return whole;
}

Slack slack_of_level(const Level *level, const Tuning *tuning, size_t most_bytes,
                     const atomic_bool *cancel)
{
    Slack slack = {.seconds = INFINITY};
    if (level->sets[BOXES_GOAL].count == 0 || tuning->player.control != CONTROL_RUN) {
        return slack;
    }
    SlackRequest request = {level, tuning, most_bytes, cancel};
    // A bend can be made anywhere in the air, which multiplies the nodes. It also makes a walker
    // something to land on, more than something to avoid.
    bool bends = move_is_in_level(MOVE_BEND, level);
    GraphDetail detail = {.coarseness = bends ? 2 : 1, .stomps = bends && level->walker_count > 0};
    while (!attempt(&request, detail, &slack) && detail.coarseness < COARSEST &&
           !(slack.found && isinf(slack.seconds))) {
        detail.coarseness *= 2;
    }
    // Walkers and free steering multiply the work, so they are for levels that need them.
    if (!slack.found && !detail.stomps && level->walker_count > 0) {
        attempt(&request, (GraphDetail){detail.coarseness, .stomps = true}, &slack);
    }
    if (!slack.found) {
        attempt(&request, (GraphDetail){detail.coarseness, .steers_freely = true}, &slack);
    }
    if (cancel && atomic_load(cancel)) {
        slack_free(&slack);
        return (Slack){.seconds = INFINITY};
    }
    return slack;
}

void slack_free(Slack *slack)
{
    script_free(&slack->route);
}
