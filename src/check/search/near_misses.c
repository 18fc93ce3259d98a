#include "near_misses.h"

#include "array.h"
#include "sort.h"

enum {
    NEAR_UNITS = 4, // a miss by more than this is not worth a hill climb
    NEAR_GOAL_UNITS = 8,
    RUN_UP_SPANS = 14, // a climb changes this much of the way to a miss
};

int targets_count(Search *search)
{
    const Model *model = search->shared.model;
    if (!search->has_targets && model->guide && model->guide->list_targets) {
        model->guide->list_targets(model, &search->result.field, &search->targets, &search->budget);
        for (int i = 0; i < search->targets.count; i++) {
            search->targets.items[i].miss = INFINITY;
        }
    }
    search->has_targets = true;
    return search->targets.count;
}

bool target_is_reached(const Search *search, Target *target)
{
    const SharedState *shared = &search->shared;
    if (target->kind == TARGET_PLACE && !target->reached) {
        target->reached = hash_set_has(&shared->stood, target->place);
    }
    return target->reached || (target->kind == TARGET_PICKUP &&
                               shared->pickups[target->index / 64] >> target->index % 64 & 1);
}

// Whether all of a cell is surely further than `miss` from a target. A cell at the field's edge
// also holds whatever is beyond it.
static bool is_past(const Search *search, const Target *target, int cell, double miss)
{
    const DistanceField *field = &search->result.field;
    int column = cell % field->columns;
    int row = cell / field->columns;
    if (target->kind == TARGET_PLATFORM || column == 0 || row == 0 ||
        column == field->columns - 1 || row == field->rows - 1) {
        return false;
    }
    Vec nearest = box_nearest(box_grown(field_box(field, cell), SKIN), box_centre(target->box));
    return target_miss(target->box, nearest) > miss;
}

// The node nearest to a target. With dice, one of the nearer ones.
static uint32_t nearest_node(const Search *search, const Target *target, double reach,
                             uint64_t dice, double *least)
{
    const DistanceField *field = &search->result.field;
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
                const Node *node = node_at(&search->shared.tree, i);
                Box box = target_box(target, node->tick, search->shared.model);
                double miss = target_miss(box, node->at.position);
                miss += dice ? (double)(hash_mix(dice, i) >> 54) / 1024 * reach / 2 : 0;
                nearest = miss < *least ? i : nearest;
                *least = min_of(*least, miss);
                i = node->next_in_cell;
            }
        }
    }
    return nearest;
}

void near_misses_add_climb(Search *search, Target *target, uint32_t seed)
{
    const Tree *tree = &search->shared.tree;
    int span = search->shared.model->scale.span_ticks;
    uint32_t first = seed;
    for (uint32_t next; (next = node_at(tree, first)->parent) != NO_NODE; first = next) {
        int32_t so_far = node_at(tree, seed)->tick - node_at(tree, first)->tick;
        if (node_at(tree, seed)->tick - node_at(tree, next)->tick > MOST_MOVE_TICKS - 4 * span ||
            (so_far >= RUN_UP_SPANS * span / (1 + target->tries % 2) &&
             posture_can_stay(node_at(tree, first)->at.posture))) {
            break;
        }
    }
    Task *task = search_add_task(search, TASK_HILL_CLIMB, first);
    task->seed_node = seed;
    task->target = target;
    target->tries++;
}

void near_misses_climb_to_point(Search *search, Vec point, double reach, int tries)
{
    Target *target = search_next_point(search, point);
    target->tries = tries;
    double miss = 0;
    nearest_node(search, target, reach, 0, &miss);
    double near = 2 * miss + NEAR_UNITS * search->shared.model->scale.px;
    uint32_t seed = nearest_node(search, target, near, (uint64_t)tries, &miss);
    if (seed != NO_NODE) {
        near_misses_add_climb(search, target, seed);
    }
}

void near_misses_measure(Search *search, double reach)
{
    for (int i = 0; i < targets_count(search); i++) {
        Target *target = &search->targets.items[i];
        double miss = 0;
        if (!target_is_reached(search, target) &&
            nearest_node(search, target, reach, 0, &miss) != NO_NODE) {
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
    while (search->targets_looked_at < targets_count(search)) {
        Target *target = &search->targets.items[search->targets_looked_at++];
        double units = target->kind == TARGET_GOAL ? NEAR_GOAL_UNITS : NEAR_UNITS;
        target->nearest = NO_NODE;
        if (!target_is_reached(search, target)) {
            target->nearest = nearest_node(search, target, units * search->shared.model->scale.px,
                                           0, &target->nearest_miss);
            return true;
        }
    }
    return false;
}

void near_misses_climb(Search *search, int most, int tries)
{
    search->targets_looked_at = 0;
    const DistanceField *field = &search->result.field;
    double px = search->shared.model->scale.px;
    NearMiss *misses = NULL;
    int count = 0;
    for (int i = 0; i < search->targets.count; i++) {
        Target *target = &search->targets.items[i];
        NearMiss miss = {target, target->nearest, target->nearest_miss};
        if (miss.seed == NO_NODE) {
            continue;
        }
        miss.target->reached = miss.miss == 0 && miss.target->kind >= TARGET_THING;
        miss.target->miss = min_of(miss.target->miss, miss.miss);
        miss.rank = field->distances[field_cell(field, box_centre(miss.target->box))] +
                    2 * miss.target->miss / px + 8.0 * miss.target->tries;
        if (!miss.target->reached) {
            TRY_APPEND(misses, count, &search->budget, miss);
        }
    }
    sort_stably(misses, (size_t)count, sizeof *misses, by_rank);
    for (int i = 0; i < count && most > 0 && search->task_count < MOST_TASKS; i++) {
        Target *target = misses[i].target;
        int allowed =
            tries * (target->miss < px / 2 ? 3 : 1) * (target->kind == TARGET_GOAL ? 4 : 1);
        if (target->tries < allowed && !has_nearer_neighbour(misses, count, &misses[i], px)) {
            double ignored = 0;
            uint32_t seed = nearest_node(search, target, 2 * misses[i].miss + NEAR_UNITS * px,
                                         (uint64_t)target->tries, &ignored);
            near_misses_add_climb(search, target, seed == NO_NODE ? misses[i].seed : seed);
            most--;
        }
    }
    ARRAY_RELEASE(misses, count, &search->budget);
}
