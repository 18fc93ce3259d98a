// What a search does next. It takes turns from its queue until that is empty, polishing its near
// misses whenever it is getting nowhere. Then it polishes them all, and then it spends a little
// more on finer turns and on luck. Anything new that those find starts the queue again.
#include "explorer.h"

#include "bits.h"
#include "mix.h"
#include "player/choices.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES_A_TASK = 400,    // a round grows by a task for each so many nodes that found no new place
    STALL_NODES = 6000,    // with no new place, before it polishes
    SPARE_NODES = 70000,   // after the last new place, before it gives up...
    NEAR_GOAL_FACTOR = 12, // ...or so many times that, if it has been close to the goal
    NEAR_UNITS = 4,        // a miss by more than this is not worth polishing
    NEAR_GOAL_UNITS = 8,
    LONG_WATCH_SECONDS = 150,
    RUN_UP_SPANS = 14, // polishing changes this much of the way to a miss
};

static Target *target_at(const Search *search, size_t index)
{
    return (Target *)search->targets.items + index;
}

bool schedule_is_reached(const Search *search, Target *target)
{
    const Known *known = &search->known;
    if (target->kind == TARGET_PLACE && !target->reached) {
        target->reached = seen_has(&known->stood, target->place);
    }
    return target->reached ||
           (target->kind == TARGET_COIN && bits_have(known->coins.taken, target->index));
}

static void need_targets(Search *search)
{
    if (!search->has_targets) {
        search->has_targets = true;
        targets_list(&search->targets, search->level, search->tuning, &search->finding.field,
                     &search->known.gauge, search->known.aim.everywhere, &search->budget);
    }
}

// Whether all of a cell is surely further than `miss` from a target. A cell at the field's edge
// also holds whatever is beyond it.
static bool is_past(const Search *search, const Target *target, int cell, double miss)
{
    const Field *field = &search->finding.field;
    int column = cell % field->columns;
    int row = cell / field->columns;
    if (target->kind == TARGET_PLATFORM || column == 0 || row == 0 ||
        column == field->columns - 1 || row == field->rows - 1) {
        return false;
    }
    Vec nearest = box_nearest(box_grown(field_box(field, cell), SKIN), box_centre(target->box));
    return target_miss(target, nearest, 0, search->level, &search->known.gauge) > miss;
}

// The node nearest to a target. With dice, one of the nearer ones.
static uint32_t nearest_node(const Search *search, const Target *target, double reach,
                             uint64_t dice, double *least)
{
    const Field *field = &search->finding.field;
    const Known *known = &search->known;
    Box area = box_grown(target->box, reach);
    int first = field_cell(field, area.min);
    int last = field_cell(field, area.max);
    int columns = last % field->columns - first % field->columns;
    uint32_t nearest = NO_NODE;
    *least = reach;
    for (int row = first; row <= last; row += field->columns) {
        for (int cell = row; cell <= row + columns; cell++) {
            if (search->first_in_cell[cell] == NO_NODE || is_past(search, target, cell, *least)) {
                continue;
            }
            for (uint32_t i = search->first_in_cell[cell]; i != NO_NODE;) {
                const Node *node = node_at(&known->nodes, i);
                double miss = target_miss(target, node->player.body.position,
                                          node->tick / search->tuning->world.tick_rate,
                                          search->level, &known->gauge);
                miss += dice ? (double)(hash_mix(dice, i) >> 54) / 1024 * reach / 2 : 0;
                nearest = miss < *least ? i : nearest;
                *least = min_of(*least, miss);
                i = node->next_in_cell;
            }
        }
    }
    return nearest;
}

static Task *add_task(Search *search, TaskKind kind, uint32_t node)
{
    Task *task = &search->tasks[search->task_count++];
    task->kind = kind;
    task->node = node;
    task->fine = false;
    task->dice = hash_mix((uint64_t)search->rounds, (uint64_t)search->task_count);
    return task;
}

// It starts from the ground, if that is not too long before.
static void add_polish(Search *search, Target *target, uint32_t seed)
{
    const Archive *nodes = &search->known.nodes;
    int span = search->known.gauge.span_ticks;
    uint32_t first = seed;
    for (uint32_t next; (next = node_at(nodes, first)->parent) != NO_NODE; first = next) {
        int32_t so_far = node_at(nodes, seed)->tick - node_at(nodes, first)->tick;
        if (node_at(nodes, seed)->tick - node_at(nodes, next)->tick > MOST_MOVE_TICKS - 4 * span ||
            (so_far >= RUN_UP_SPANS * span / (1 + target->tries % 2) &&
             choices_can_stay(&node_at(nodes, first)->player))) {
            break;
        }
    }
    Task *task = add_task(search, TASK_POLISH, first);
    task->seed_node = seed;
    task->target = target;
    target->tries++;
}

void schedule_polish(Search *search, Target *target, int count)
{
    search->task_count = 0;
    for (int i = 0; i < count; i++) {
        Target evenly = *target;
        evenly.extra = vec(0, 0);
        double miss = 0;
        double reach = max_of(search->known.gauge.jump.x, search->known.gauge.jump.y);
        nearest_node(search, &evenly, 4 * reach, 0, &miss);
        reach = 2 * miss + NEAR_UNITS * search->known.gauge.px;
        uint32_t seed = nearest_node(search, &evenly, reach, (uint64_t)target->tries, &miss);
        if (seed != NO_NODE) {
            add_polish(search, target, seed);
        }
    }
}

void schedule_note_misses(Search *search)
{
    need_targets(search);
    for (Target *target = search->targets.items; target < targets_end(&search->targets); target++) {
        double miss = 0;
        if (!schedule_is_reached(search, target) &&
            nearest_node(search, target, search->known.gauge.jump.x, 0, &miss) != NO_NODE) {
            target->miss = min_of(target->miss, miss);
            target->reached = miss == 0 && target->kind >= TARGET_THING;
        }
    }
}

typedef struct {
    Target *target;
    uint32_t seed;
    double miss, rank;
} NearMiss;

static int by_rank(const void *a, const void *b)
{
    const NearMiss *first = a;
    const NearMiss *second = b;
    return first->rank != second->rank ? sign_of(first->rank - second->rank)
                                       : sign_of((double)(first->target - second->target));
}

// Of the spots along one ledge, only the nearest is worth a try.
static bool has_nearer_neighbour(const NearMiss *misses, int count, const NearMiss *miss, double px)
{
    Box around = box_grown_by(miss->target->box, vec(4 * px, px / 2));
    for (const NearMiss *other = misses; other < misses + count; other++) {
        if (other->target->kind == TARGET_PLACE && miss->target->kind == TARGET_PLACE &&
            (other->miss < miss->miss || (other->miss == miss->miss && other < miss)) &&
            box_overlaps(box_grown(other->target->box, 1), around)) {
            return true;
        }
    }
    return false;
}

// Before polishing, each target's nearest node is found. That is slow in a large search, so it is
// done for one target at a time. False once they all have been.
static bool look_at_next_target(Search *search)
{
    need_targets(search);
    while (search->targets_looked_at < search->targets.count) {
        Target *target = target_at(search, search->targets_looked_at++);
        double units = target->kind == TARGET_GOAL ? NEAR_GOAL_UNITS : NEAR_UNITS;
        target->nearest = NO_NODE;
        if (!schedule_is_reached(search, target)) {
            target->nearest = nearest_node(search, target, units * search->known.gauge.px, 0,
                                           &target->nearest_miss);
            return true;
        }
    }
    return false;
}

// Polishes at most `most` of the targets that have had fewer than `tries`; those near the goal
// first, and the nearest misses more often.
static void polish_near_misses(Search *search, int most, int tries)
{
    search->targets_looked_at = 0;
    const Field *field = &search->finding.field;
    double px = search->known.gauge.px;
    Pile misses = {.item_size = sizeof(NearMiss)};
    for (size_t i = 0; i < search->targets.count; i++) {
        Target *target = target_at(search, i);
        NearMiss miss = {target, target->nearest, target->nearest_miss};
        if (miss.seed == NO_NODE) {
            continue;
        }
        miss.target->reached = miss.miss == 0 && miss.target->kind >= TARGET_THING;
        miss.target->miss = min_of(miss.target->miss, miss.miss);
        miss.rank = field->distances[field_cell(field, box_centre(miss.target->box))] +
                    2 * miss.target->miss / px + 8.0 * miss.target->tries;
        NearMiss *room = miss.target->reached ? NULL : pile_add(&misses, &search->budget);
        if (room) {
            *room = miss;
        }
    }
    NearMiss *list = misses.items;
    if (list) {
        sort_stably(list, misses.count, sizeof *list, by_rank);
    }
    for (size_t i = 0; list && i < misses.count && most > 0 && search->task_count < MOST_TASKS;
         i++) {
        Target *target = list[i].target;
        int allowed =
            tries * (target->miss < px / 2 ? 3 : 1) * (target->kind == TARGET_GOAL ? 4 : 1);
        if (target->tries < allowed &&
            !has_nearer_neighbour(list, (int)misses.count, &list[i], px)) {
            double ignored = 0;
            uint32_t seed = nearest_node(search, target, 2 * list[i].miss + NEAR_UNITS * px,
                                         (uint64_t)target->tries, &ignored);
            add_polish(search, target, seed == NO_NODE ? list[i].seed : seed);
            most--;
        }
    }
    pile_free(&misses, &search->budget);
}

// Meeting a mover at another moment can only help if something near it is still to be reached.
static bool timing_may_help(Search *search, const Node *node)
{
    const Gauge *gauge = &search->known.gauge;
    Box around = box_grown_by(body_box(&node->player.body), vec_scale(gauge->jump, 1.5));
    around.max.y += gauge->jump.y;
    need_targets(search);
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
            add_task(search, TASK_WAIT, turn.node)->wait_ticks = turn.wait_ticks;
        } else if (node->mover < 0 || timing_may_help(search, node)) {
            add_task(search, TASK_BRANCH, turn.node);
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
            add_task(search, TASK_WANDER, node);
        }
    }
    for (Turn turn; search->task_count < MOST_TASKS && queue_pop(&search->spare_queue, &turn);) {
        add_task(search, TASK_BRANCH, turn.node)->fine = true;
    }
}

bool schedule_round(Search *search)
{
    int64_t nodes = search->finding.nodes;
    int64_t stalled = nodes - search->progress_nodes;
    search->task_count = 0;
    if (stalled > STALL_NODES && nodes >= search->polish_nodes) {
        if (look_at_next_target(search)) {
            return false;
        }
        search->polish_nodes = nodes + (int64_t)max_of((double)stalled / 2, 2 * STALL_NODES);
        polish_near_misses(search, 4, search->sparing ? 1 + (int)(stalled / SPARE_NODES) * 4 : 1);
    }
    take_turns(search, (int)min_of(1 + (double)(stalled) / NODES_A_TASK, MOST_TASKS));
    if (search->task_count == 0 && search->needs_polish) {
        if (look_at_next_target(search)) {
            return false;
        }
        polish_near_misses(search, MOST_TASKS, 1);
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
