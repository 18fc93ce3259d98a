#include "near_misses.h"

#include "mix.h"
#include "player/choices.h"
#include "sort.h"

enum {
    NEAR_UNITS = 4, // a miss by more than this is not worth polishing
    NEAR_GOAL_UNITS = 8,
    RUN_UP_SPANS = 14, // polishing changes this much of the way to a miss
};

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
    Task *task = schedule_add_task(search, TASK_POLISH, first);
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
    schedule_need_targets(search);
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

bool near_misses_look(Search *search)
{
    schedule_need_targets(search);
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

void near_misses_polish(Search *search, int most, int tries)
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
