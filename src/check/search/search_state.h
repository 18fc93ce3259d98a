// One search under way: what the files of this folder share. Those who ask a search more than
// whether there is a route, as those in explain/ do, read it too.
#pragma once

#include "model_search.h"
#include "priority_queue.h"
#include "task.h"
#include "thread_pool.h"

enum { MOST_TASKS = 64, KINDS_OF_ENTRY = 3 };

// How far a round has got: so many of its tasks have their ticks at hand, are done, and are merged.
typedef struct {
    bool under_way;
    int ready, done, merged;
    int64_t nodes;
} Round;

// A route that is being played again, in a new game.
typedef struct {
    void *game; // NULL unless it is under way
    Script route;
    int64_t tick;
    RouteTrace trace;
    bool went_outside;
} RouteProof;

// How far a search has got along a trace that it was lent. The ticks are the trace's.
typedef struct {
    RouteTrace trace;
    int stood_tick, visited_tick;
    int tries; // to get further than those
} Retracing;

struct Search {
    SearchLimits limits;
    Budget budget;
    ThreadPool *pool;
    SearchWorker *workers; // one for each of the limits' threads; the first is the caller's
    SharedState shared;
    SearchResult result;
    RouteProof proof; // of the route to `won_at`

    // An entry's item is a node, and its detail the ticks to wait there, or 0 to try every input.
    PriorityQueue queue;       // all are taken before the search gives up
    PriorityQueue spare_queue; // finer ones, taken while there is effort to spare
    bool sparing;              // that has begun
    bool has_run_out;          // the first queue has, at least once
    Targets targets;           // listed when they are first needed
    bool has_targets;
    Target points[MOST_TASKS]; // for the round's climbs that aim at none of those
    Retracing retracing;

    // The cells are the field's. With no guide, far-apart squares of the plane share a cell.
    int cell_count;
    uint32_t *first_in_cell; // its nodes are a list
    uint32_t *crowding;      // entries of each kind queued in each cell
    uint8_t *pushes;         // climbs toward each, while it was on the frontier; or NULL
    uint32_t least_distance; // to the goal, of any node
    uint32_t won_at;         // a node

    uint32_t *milestones; // nodes, if the aim is to list them
    int milestone_count, milestones_given;

    int64_t first_nodes;   // spent before this search was last started
    int64_t climb_nodes;   // the next hill climbs are due when so many are spent
    int targets_looked_at; // so far, for those
    int64_t push_nodes;    // and the next push at the frontier, when so many are
    int64_t ran_out_at;    // so many were when the queue first ran out after some new place; or 0
    int64_t pushed_at;     // so many were when the last round began, if it was such a push; or 0
    bool needs_climb;      // there may be near misses that have had none
    bool over;
    int rounds;
    Task tasks[MOST_TASKS];
    int task_count;
    Round round;
};

// Sets up a little more of a search that has just begun. False once it is ready.
bool search_set_up(Search *search);

// Forgets where it has been, and starts again from a saved state; or if that is NULL, from a reset.
void search_restart(Search *search, const void *state, int32_t tick, Input held, Aim aim);

// Does one of the round's tasks, or merges one. False once the round is over.
bool search_work_on_round(Search *search);

static inline Task *search_add_task(Search *search, TaskKind kind, uint32_t node)
{
    Task *task = &search->tasks[search->task_count++];
    task->kind = kind;
    task->node = node;
    task->fine = false;
    task->trace = (RouteTrace){0};
    task->dice = hash_mix((uint64_t)search->rounds, (uint64_t)search->task_count);
    return task;
}

// A target for the task that is added next.
static inline Target *search_next_point(Search *search, Vec point)
{
    Target *target = &search->points[search->task_count];
    *target = (Target){TARGET_POINT, box_of_point(point), .miss = INFINITY};
    return target;
}

// The caller's own game, put in a node's state so as to ask the model about that.
static inline void *search_game_at(const Search *search, const Node *node)
{
    search->shared.model->load(search->workers[0].game, node_state(node), &(Observation){0});
    return search->workers[0].game;
}
