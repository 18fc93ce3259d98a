#include "merge.h"

#include "array.h"
#include "rollout.h"

// Best first: nearest to the goal, but shy of cells that have had many entries. The second part
// gets the search out of dead ends, and along routes that lead away from the goal. Most routes need
// nothing but plain jumps from the ground, so all else waits.
enum {
    COST_OF_A_CELL = 4,
    COST_OF_NOT_BEING_FIRST = 100,
    COST_OF_AN_ENTRY = 8,
    COST_OF_FLYING = 16,
    COST_OF_TIMING = 16,
    COST_OF_BEING_OUTSIDE = 2000,
};

// In the middle of an arc, where there is no more to do than steer.
static bool is_flying(const Node *node)
{
    return node->at.posture == POSTURE_AIR && node->carried_on && !node->at.has_footing;
}

static int cell_of(const Search *search, const Node *node)
{
    const Model *model = search->shared.model;
    if (model->guide) {
        return field_cell(&search->result.field, node->at.position);
    }
    uint64_t square = key_mix_point(node->at.changes, node->at.position, 2 * model->scale.px);
    return (int)(square % (uint64_t)search->cell_count);
}

static uint32_t cost_of(Search *search, const Node *node)
{
    int cell = cell_of(search, node);
    int kind = is_flying(node) ? 1 : node->is_timed ? 2 : 0;
    uint32_t entries = search->crowding[KINDS_OF_ENTRY * cell + kind]++;
    uint64_t footing = key_with_changes(hash_mix((uint64_t)cell, node->at.posture), &node->at);
    bool first = kind == 0 && hash_set_add(&search->shared.seen, footing, &search->budget);
    uint32_t distance = search->shared.model->guide ? search->result.field.distances[cell] : 0;
    static const uint32_t COSTS[] = {0, COST_OF_FLYING, COST_OF_TIMING};
    return COST_OF_A_CELL * distance + (first ? 0 : COST_OF_NOT_BEING_FIRST) + COSTS[kind] +
           COST_OF_AN_ENTRY * entries + (node->at.is_outside ? COST_OF_BEING_OUTSIDE : 0);
}

// Of equal costs, the latest node comes out first.
static void enqueue(Search *search, PriorityQueue *queue, uint32_t index, int32_t wait_ticks)
{
    uint32_t cost = cost_of(search, node_at(&search->shared.tree, index)) +
                    (wait_ticks > 0 ? COST_OF_TIMING : 0);
    queue_push(queue, (QueueEntry){(uint64_t)cost << 32 | ~index, (int32_t)index, wait_ticks},
               &search->budget);
}

void merge_queue_spare(Search *search, uint32_t index)
{
    enqueue(search, &search->spare_queue, index, 0);
}

void merge_queue_wait(Search *search, uint32_t index)
{
    const Model *model = search->shared.model;
    const Node *node = node_at(&search->shared.tree, index);
    bool stands = posture_can_stay(node->at.posture);
    if (!model->wait_ticks || (stands ? !node->at.is_still : node->carried_on)) {
        return;
    }
    int32_t ticks = model->wait_ticks(search_game_at(search, node));
    Vec spot =
        vec_scale(node->at.position, stands ? 0.5 : 0.125); // one wait serves those beside it
    uint64_t key =
        hash_mix(place_key(spot, node->at.down, &model->scale), (uint64_t)ilogb(ticks + 1));
    key = stands ? key : hash_mix(key, node->input & model->law_button);
    if (ticks > 0 &&
        hash_set_add(&search->shared.seen, key_with_changes(key, &node->at), &search->budget)) {
        enqueue(search, &search->queue, index, ticks);
    }
}

static void note_visit(Search *search, uint32_t index)
{
    Node *node = node_at(&search->shared.tree, index);
    int cell = cell_of(search, node);
    node->next_in_cell = search->first_in_cell[cell];
    search->first_in_cell[cell] = index;
    if (search->shared.model->guide) {
        DistanceField *field = &search->result.field;
        field->visits[cell]++;
        if (field->distances[cell] < search->least_distance) {
            search->least_distance = field->distances[cell];
            search->result.closest = node->at.position;
        }
    }
}

// It is progress to stand somewhere new, or there again with something changed.
static void note_progress(Search *search, const Candidate *candidate)
{
    SharedState *shared = &search->shared;
    uint64_t place = candidate->place;
    uint32_t changes = candidate->node.at.changes;
    bool is_new = place && hash_set_add(&shared->stood, place, &search->budget);
    if ((changes && hash_set_add(&shared->seen, hash_mix(place, changes), &search->budget)) ||
        is_new) {
        search->result.progress_nodes = search->result.nodes;
        search->needs_climb = true;
    }
}

typedef enum { WORTH_NOTHING, WORTH_SPARE_TIME, WORTH_TRYING } Worth;

// Adds its keys to those seen, and sets its node's `is_timed`.
static Worth judge(Search *search, Candidate *candidate)
{
    HashSet *seen = &search->shared.seen;
    const StateKeys *keys = &candidate->keys;
    Node *node = &candidate->node;
    bool coarse = hash_set_add(seen, keys->coarse, &search->budget);
    for (int i = 0; i < keys->timed_count; i++) {
        node->is_timed |= hash_set_add(seen, keys->timed[i], &search->budget) && !coarse;
    }
    note_progress(search, candidate);
    bool fine = search->sparing && hash_set_add(seen, keys->fine, &search->budget);
    if (coarse || (node->is_timed && !is_flying(node))) {
        return WORTH_TRYING;
    }
    return fine || node->is_timed ? WORTH_SPARE_TIME : WORTH_NOTHING;
}

static void queue_node(Search *search, uint32_t index, Worth worth, int32_t wait_ticks)
{
    if (worth != WORTH_NOTHING) {
        note_visit(search, index);
    }
    if (worth == WORTH_TRYING) {
        enqueue(search, &search->queue, index, 0);
    }
    if (worth != WORTH_NOTHING && search->sparing) {
        merge_queue_spare(search, index);
    }
    if (wait_ticks > 0) {
        enqueue(search, &search->queue, index, wait_ticks);
    } else if (worth == WORTH_TRYING) {
        merge_queue_wait(search, index);
    }
}

// A state that is kept needs every change of input on the way to it.
static void merge_candidates(Search *search, const Task *task)
{
    Tree *tree = &search->shared.tree;
    uint32_t parent = task->node;
    int pending = 0; // the first candidate since `parent`
    for (int i = 0; i < task->candidate_count && !search->budget.spent; i++) {
        Candidate *candidate = task_candidate(task, i);
        if (candidate->starts_rollout) {
            parent = task->node;
            pending = i;
        }
        Worth worth = candidate->only_a_link ? WORTH_NOTHING : judge(search, candidate);
        if (worth == WORTH_NOTHING && !candidate->must_keep && !candidate->wins &&
            candidate->wait_ticks == 0) {
            continue;
        }
        for (; pending <= i; pending++) {
            const Node *node = &task_candidate(task, pending)->node;
            if (pending == i || node->input != task_candidate(task, pending + 1)->node.input) {
                parent = tree_add(tree, node, parent, &search->budget);
                if (parent == NO_NODE) {
                    return;
                }
            }
        }
        queue_node(search, parent, worth, candidate->wait_ticks);
        if (candidate->must_keep && search->shared.aim.lists_milestones) {
            TRY_APPEND(search->milestones, search->milestone_count, &search->budget, parent);
        }
        if (candidate->wins && search->won_at == NO_NODE) {
            search->won_at = parent;
        }
    }
}

void merge_task(Search *search, const Task *task)
{
    merge_candidates(search, task);
    for (int i = 0; search->shared.aim.everywhere && i < PICKUP_WORDS; i++) {
        search->shared.pickups[i] |= task->pickups[i];
    }
    if (task->kind == TASK_HILL_CLIMB) {
        task->target->miss = min_of(task->target->miss, task->miss);
        task->target->reached |= task->miss == 0;
    }
    search->result.nodes += task->nodes;
}
