#include "schedule.h"

#include "frontier.h"
#include "merge.h"
#include "near_misses.h"
#include "retrace.h"

#include <string.h>

enum {
    NODES_A_TASK = 400, // a round grows by a task for each so many nodes that found no new place
    STALL_NODES = 6000, // with no new place, before it climbs
    PUSH_NODES = 15000, // with no new place, before it pushes the frontier
    CLIMBS_A_PUSH = 4,
    EARLY_SPARE_NODES = 25000, // before each push comes with a round of finer states
    SPARE_NODES = 70000,       // after the last new place, before it gives up...
    NEAR_GOAL_FACTOR = 12,     // ...or so many times that, if it has been within
    NEAR_GOAL_CELLS = 12,      // so many cells of the goal, by way of open space
    LAST_EFFORT_NODES = 80000, // and at least so many after the queue has run out
};

// Meeting something that moves at another moment can only help if there is more to reach near it.
static bool timing_may_help(Search *search, const Node *node)
{
    const Guide *guide = search->shared.model->guide;
    if (!guide || !guide->reach) {
        return true;
    }
    Box around = guide->reach(search_game_at(search, node));
    for (int i = 0, count = targets_count(search); i < count; i++) {
        Target *target = &search->targets.items[i];
        if (!target->reached && box_overlaps(box_grown(target->box, 1), around) &&
            !target_is_reached(search, target)) {
            return true;
        }
    }
    return false;
}

static void take_entries(Search *search, int count)
{
    for (QueueEntry entry; search->task_count < count && queue_pop(&search->queue, &entry);) {
        uint32_t index = (uint32_t)entry.item;
        const Node *node = node_at(&search->shared.tree, index);
        if (entry.detail > 0) {
            search_add_task(search, TASK_WAIT, index)->wait_ticks = entry.detail;
        } else if (!node->is_timed || timing_may_help(search, node)) {
            search_add_task(search, TASK_EXPAND, index);
        }
    }
}

static int64_t spare_nodes(const Search *search)
{
    for (int i = 0; i < search->targets.count; i++) {
        const Target *target = &search->targets.items[i];
        if (target->kind == TARGET_GOAL && isfinite(target->miss) && !target->reached &&
            search->least_distance <= NEAR_GOAL_CELLS) {
            return (int64_t)NEAR_GOAL_FACTOR * SPARE_NODES;
        }
    }
    return SPARE_NODES;
}

static void queue_every_node(Search *search, void (*queue)(Search *search, uint32_t index))
{
    for (int cell = 0; cell < search->cell_count; cell++) {
        for (uint32_t i = search->first_in_cell[cell]; i != NO_NODE;
             i = node_at(&search->shared.tree, i)->next_in_cell) {
            queue(search, i);
        }
    }
}

// A random walk starts from a cell that is picked at random, so that those hard to reach get their
// share.
static void take_spare_entries(Search *search)
{
    const Tree *tree = &search->shared.tree;
    int cells = search->cell_count;
    if (!search->sparing) {
        search->sparing = true;
        memset(search->crowding, 0, KINDS_OF_ENTRY * (size_t)cells * sizeof *search->crowding);
        queue_every_node(search, merge_queue_spare);
    }
    uint64_t dice = hash_mix(1, (uint64_t)search->rounds);
    for (int tries = 0; search->task_count < MOST_TASKS / 8 && tries < 4096; tries++) {
        dice = hash_mix(dice, 1);
        uint32_t node = search->first_in_cell[(dice >> 32) % (uint64_t)cells];
        for (uint64_t skip = dice % 8; node != NO_NODE && skip > 0; skip--) {
            uint32_t next = node_at(tree, node)->next_in_cell;
            node = next == NO_NODE ? node : next;
        }
        if (node != NO_NODE) {
            search_add_task(search, TASK_RANDOM_WALK, node);
        }
    }
    for (QueueEntry entry;
         search->task_count < MOST_TASKS && queue_pop(&search->spare_queue, &entry);) {
        search_add_task(search, TASK_EXPAND, (uint32_t)entry.item)->fine = true;
    }
}

// Any other kind of search has no one way to push.
static bool wants_route(const Search *search)
{
    return !search->shared.aim.everywhere && !search->shared.aim.from_state;
}

static bool is_making_last_effort(const Search *search)
{
    return search->ran_out_at > search->result.progress_nodes;
}

static bool has_effort_to_spare(const Search *search)
{
    int64_t nodes = search->result.nodes;
    return nodes - search->result.progress_nodes < spare_nodes(search) ||
           (is_making_last_effort(search) && nodes - search->ran_out_at < LAST_EFFORT_NODES);
}

// In a large level the queue is slow to run out, and a precise route should not wait for that.
static void push_toward_goal(Search *search, int64_t stalled)
{
    int64_t nodes = search->result.nodes;
    if (search->pushed_at > 0) { // where flights are slow, a push costs much
        double wait = max_of(2 * (double)(nodes - search->pushed_at), (double)stalled / 8);
        search->push_nodes = nodes + (is_making_last_effort(search) ? STALL_NODES : (int64_t)wait);
        search->pushed_at = 0;
    }
    if (stalled > PUSH_NODES && nodes >= search->push_nodes && wants_route(search)) {
        search->pushed_at = nodes;
        frontier_climb(search, CLIMBS_A_PUSH);
        if (stalled > EARLY_SPARE_NODES) {
            take_spare_entries(search);
        }
    }
}

// This and the next are false if they are not ready yet.
static bool climb_if_due(Search *search, int64_t stalled)
{
    int64_t nodes = search->result.nodes;
    if (is_making_last_effort(search) && !has_effort_to_spare(search)) {
        return true;
    }
    if (stalled > STALL_NODES && nodes >= search->climb_nodes) {
        if (near_misses_look(search)) {
            return false;
        }
        double wait = is_making_last_effort(search) ? 0 : (double)stalled / 2;
        search->climb_nodes = nodes + (int64_t)max_of(wait, 2 * STALL_NODES);
        near_misses_climb(search, 4,
                          search->has_run_out ? 3 + (int)(stalled / SPARE_NODES) * 4 : 1);
    }
    push_toward_goal(search, stalled);
    return true;
}

static bool go_on_with_empty_queue(Search *search)
{
    Model *model = search->shared.model;
    if (search->needs_climb) {
        if (near_misses_look(search)) {
            return false;
        }
        near_misses_climb(search, MOST_TASKS, 1);
        search->needs_climb = search->task_count > 0;
        if (search->needs_climb) {
            return true;
        }
    }
    if (!search->has_run_out && model->prepare && model->prepare(model, true, &search->budget)) {
        return false;
    }
    if (search->ran_out_at <= search->result.progress_nodes && wants_route(search)) {
        search->push_nodes = search->climb_nodes = search->result.nodes;
        search->ran_out_at = search->result.nodes + 1;
    }
    if (!search->has_run_out || has_effort_to_spare(search)) {
        take_spare_entries(search);
    }
    if (!search->has_run_out) {
        search->has_run_out = true;
        queue_every_node(search, merge_queue_wait); // now that more is known of what moves
    }
    return true;
}

bool schedule_round(Search *search)
{
    int64_t stalled = search->result.nodes - search->result.progress_nodes;
    search->task_count = 0;
    bool is_stuck = search->queue.count == 0 || stalled > STALL_NODES;
    if (is_stuck && retrace_climb(search)) {
        return true;
    }
    if (!climb_if_due(search, stalled)) {
        return false;
    }
    take_entries(search, (int)min_of(1 + (double)stalled / NODES_A_TASK, MOST_TASKS));
    return search->task_count > 0 || go_on_with_empty_queue(search);
}
