// What a search does next. It takes turns from its queue until that is empty, polishing its near
// misses whenever it is getting nowhere. Then it polishes them all, and then it spends a little
// more on finer turns and on luck. Anything new that those find starts the queue again.
#include "near_misses.h"

#include "bits.h"
#include "mix.h"
#include "player/choices.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES_A_TASK = 400,    // a round grows by a task for each so many nodes that found no new place
    STALL_NODES = 6000,    // with no new place, before it polishes
    SPARE_NODES = 70000,   // after the last new place, before it gives up...
    NEAR_GOAL_FACTOR = 12, // ...or so many times that, if it has been close to the goal
    LONG_WATCH_SECONDS = 150,
};

bool schedule_is_reached(const Search *search, Target *target)
{
    const Known *known = &search->known;
    if (target->kind == TARGET_PLACE && !target->reached) {
        target->reached = seen_has(&known->stood, target->place);
    }
    return target->reached ||
           (target->kind == TARGET_COIN && bits_have(known->coins.taken, target->index));
}

void schedule_need_targets(Search *search)
{
    if (!search->has_targets) {
        search->has_targets = true;
        targets_list(&search->targets, search->level, search->tuning, &search->finding.field,
                     &search->known.gauge, search->known.aim.everywhere, &search->budget);
    }
}

Task *schedule_add_task(Search *search, TaskKind kind, uint32_t node)
{
    Task *task = &search->tasks[search->task_count++];
    task->kind = kind;
    task->node = node;
    task->fine = false;
    task->dice = hash_mix((uint64_t)search->rounds, (uint64_t)search->task_count);
    return task;
}

// Meeting a mover at another moment can only help if something near it is still to be reached.
static bool timing_may_help(Search *search, const Node *node)
{
    const Gauge *gauge = &search->known.gauge;
    Box around = box_grown_by(body_box(&node->player.body), vec_scale(gauge->jump, 1.5));
    around.max.y += gauge->jump.y;
    schedule_need_targets(search);
    for (size_t i = 0; i < search->targets.count; i++) {
        Target *target = target_at(search, i);
        if (!target->reached && box_overlaps(box_grown(target->box, 1), around) &&
            !schedule_is_reached(search, target)) {
            return true;
        }
    }
    return false;
}

static void take_turns(Search *search, int count)
{
    for (Turn turn; search->task_count < count && queue_pop(&search->queue, &turn);) {
        const Node *node = node_at(&search->known.nodes, turn.node);
        if (turn.wait_ticks > 0) {
            schedule_add_task(search, TASK_WAIT, turn.node)->wait_ticks = turn.wait_ticks;
        } else if (node->mover < 0 || timing_may_help(search, node)) {
            schedule_add_task(search, TASK_BRANCH, turn.node);
        }
    }
}

static int64_t spare_nodes(const Search *search)
{
    for (size_t i = 0; i < search->targets.count; i++) {
        const Target *target = target_at(search, i);
        if (target->kind == TARGET_GOAL && isfinite(target->miss) && !target->reached) {
            return (int64_t)NEAR_GOAL_FACTOR * SPARE_NODES;
        }
    }
    return SPARE_NODES;
}

// Wandering starts from a cell that is picked at random, so that those hard to reach get their
// share.
static void take_spare_turns(Search *search)
{
    const Field *field = &search->finding.field;
    int cells = field->columns * field->rows;
    if (!search->sparing) {
        search->sparing = true;
        memset(search->crowding, 0, KINDS_OF_TURN * (size_t)cells * sizeof *search->crowding);
        for (int cell = 0; cell < cells; cell++) {
            for (uint32_t i = search->first_in_cell[cell]; i != NO_NODE;
                 i = node_at(&search->known.nodes, i)->next_in_cell) {
                intake_spare(search, i);
                intake_wait(search, i);
            }
        }
    }
    uint64_t dice = hash_mix(1, (uint64_t)search->rounds);
    for (int tries = 0; search->task_count < MOST_TASKS / 8 && tries < 4096; tries++) {
        dice = hash_mix(dice, 1);
        uint32_t node = search->first_in_cell[(dice >> 32) % (uint64_t)cells];
        for (uint64_t skip = dice % 8; node != NO_NODE && skip > 0; skip--) {
            uint32_t next = node_at(&search->known.nodes, node)->next_in_cell;
            node = next == NO_NODE ? node : next;
        }
        if (node != NO_NODE) {
            schedule_add_task(search, TASK_WANDER, node);
        }
    }
    for (Turn turn; search->task_count < MOST_TASKS && queue_pop(&search->spare_queue, &turn);) {
        schedule_add_task(search, TASK_BRANCH, turn.node)->fine = true;
    }
}

bool schedule_round(Search *search)
{
    int64_t nodes = search->finding.nodes;
    int64_t stalled = nodes - search->progress_nodes;
    search->task_count = 0;
    if (stalled > STALL_NODES && nodes >= search->polish_nodes) {
        if (near_misses_look(search)) {
            return false;
        }
        search->polish_nodes = nodes + (int64_t)max_of((double)stalled / 2, 2 * STALL_NODES);
        near_misses_polish(search, 4, search->sparing ? 1 + (int)(stalled / SPARE_NODES) * 4 : 1);
    }
    take_turns(search, (int)min_of(1 + (double)(stalled) / NODES_A_TASK, MOST_TASKS));
    if (search->task_count == 0 && search->needs_polish) {
        if (near_misses_look(search)) {
            return false;
        }
        near_misses_polish(search, MOST_TASKS, 1);
        search->needs_polish = search->task_count > 0;
    }
    if (search->task_count == 0 && !search->sparing &&
        gauge_watch(&search->known.gauge, &search->known.timeline, LONG_WATCH_SECONDS,
                    &search->budget)) {
        return false;
    }
    if (search->task_count == 0 && (!search->sparing || stalled < spare_nodes(search))) {
        take_spare_turns(search);
    }
    return true;
}
