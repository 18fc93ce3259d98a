#include "slack.h"

#include "heap.h"
#include "slack/explore.h"
#include "slack/follow.h"
#include "slack/hardest.h"
#include "slack/refine.h"
#include "world.h"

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
} Question;

static int64_t steps_allowed(const Question *question)
{
    Vec size = box_size(question->level->bounds);
    Vec player = tuning_player_size(question->tuning);
    double players = size.x * size.y / (player.x * player.y);
    return (int64_t)clamp(players * STEPS_PER_PLAYER_AREA, LEAST_STEPS, MOST_STEPS);
}

static void add_start(Graph *graph)
{
    World world;
    world_start(&world, graph->level, graph->tuning);
    State start = {world.player, 0, player_grounded(&world.player) ? STATE_LANDED : STATE_FLYING};
    graph_node_of(graph, &start);
}

static void keep_if_better(Graph *graph, const Way *ways, Slack *best)
{
    int ticks = ways[NODE_START].slack;
    double seconds = ticks == ANY_TIME ? INFINITY : ticks / graph->tuning->world.tick_rate;
    if (ticks == 0 || (best->found && seconds <= best->seconds)) {
        return;
    }
    slack_free(best);
    *best = (Slack){.found = true, .seconds = seconds, .route = follow_ways(graph, ways)};
    if (ticks < ANY_TIME) {
        hardest_describe(graph, ways, best);
    }
}

// Replaces `best` if it finds more slack. False if the graph was too large to explore even once.
static bool attempt(const Question *question, Detail detail, Slack *best)
{
    Graph *graph = heap_alloc(1, sizeof *graph);
    graph_start(graph, question->level, question->tuning, detail);
    graph->steps_left = steps_allowed(question);
    graph->cancel = question->cancel;
    // A share of the memory is kept back, so that a graph that fills the rest can still be used.
    graph->budget.limit = question->most_bytes - question->most_bytes / 8;
    Budget spare = {.limit = question->most_bytes / 8};
    Pile ways = {.item_size = sizeof(Way)};

    add_start(graph);
    bool whole = explore(graph);
    graph->steps_left = whole ? steps_allowed(question) : 0;
    if (refine(graph, &ways, &spare)) {
        // An earlier, unfinished graph had no steps left to prove its windows, and with bends those
        // are often too good to be true.
        if (graph->bends && whole && ((Way *)ways.items)[NODE_START].slack > 0) {
            best->found = false;
        }
        keep_if_better(graph, ways.items, best);
    }
    pile_free(&ways, &spare);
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
    Question question = {level, tuning, most_bytes, cancel};
    // A bend can be made anywhere in the air, which multiplies the nodes. It also makes a walker
    // something to land on, more than something to avoid.
    bool bends = presses_can_bend(level);
    Detail detail = {.coarseness = bends ? 2 : 1, .stomps = bends && level->walker_count > 0};
    while (!attempt(&question, detail, &slack) && detail.coarseness < COARSEST &&
           !(slack.found && isinf(slack.seconds))) {
        detail.coarseness *= 2;
    }
    // Walkers and free steering multiply the work, so they are for levels that need them.
    if (!slack.found && !detail.stomps && level->walker_count > 0) {
        attempt(&question, (Detail){detail.coarseness, .stomps = true}, &slack);
    }
    if (!slack.found) {
        attempt(&question, (Detail){detail.coarseness, .nimble = true}, &slack);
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
