#include "best_try.h"

#include "heap.h"
#include "search/near_misses.h"

#include <stdlib.h>

// It stops after so many rounds with no real gain.
enum { IDLE_ROUNDS = 2, MOST_ROUNDS = 16 };

enum { TASKS = 6, NODES_A_SLICE = 8000, NEAR_UNITS = 4, FAR_NODES_A_LOOK = 8 };

// A try that ends further off may still be the one to improve on.
static double reach_of(const BestTry *best)
{
    return 2 * best->least_rough_miss + NEAR_UNITS * best->search->shared.model->scale.px;
}

// False once it has seen them all. Of those that are far off, a sample will do.
static bool look_at_nodes(BestTry *best)
{
    const Model *model = best->search->shared.model;
    const Tree *tree = &best->search->shared.tree;
    const Target *rough = best->rough;
    if (best->nodes_seen == 0) {
        best->miss = best->least_rough_miss = INFINITY;
    }
    for (int i = 0; i < NODES_A_SLICE && best->nodes_seen < tree->count; i++) {
        uint32_t index = (uint32_t)best->nodes_seen++;
        const Node *node = node_at(tree, index);
        double least = target_miss(rough->box, node->at.position);
        bool is_far = least > 2 * NEAR_UNITS * model->scale.px;
        if (node->at.fate == FATE_ALIVE && least < reach_of(best) &&
            (!is_far || index % FAR_NODES_A_LOOK == 0)) {
            double miss =
                rough->step_miss(rough, node_state(node), node_state(node), reach_of(best));
            best->least_rough_miss = min_of(best->least_rough_miss, miss);
            if (miss < reach_of(best)) {
                *APPEND(best->near, best->near_count) = (NearNode){index, miss};
            }
        }
    }
    return best->nodes_seen < tree->count;
}

// With no dice, the nearest node; with them, one of the nearer ones.
static uint32_t pick_seed(const BestTry *best, uint64_t dice)
{
    uint32_t seed = NO_NODE;
    double least = INFINITY;
    for (const NearNode *near = best->near; near < best->near + best->near_count; near++) {
        double luck = dice ? (double)(hash_mix(dice, near->node) >> 54) / 1024 : 0;
        double miss = near->miss + luck * reach_of(best) * (dice % 2 ? 0.5 : 8);
        seed = miss < least && near->miss < reach_of(best) ? near->node : seed;
        least = seed == near->node ? miss : least;
    }
    return seed;
}

static void keep_nearest(BestTry *best)
{
    const Search *search = best->search;
    for (const Task *task = search->tasks; task < search->tasks + search->task_count; task++) {
        if (!search->budget.spent && task->miss < best->miss) {
            best->miss = task->miss;
            script_free(&best->inputs);
            best->inputs = tree_route(&search->shared.tree, task->node);
            for (int i = 0; i < task->input_count; i++) {
                script_add(&best->inputs, task->inputs[i], 1);
            }
        }
    }
}

bool best_try_go_on(BestTry *best)
{
    Search *search = best->search;
    if (!search->round.under_way) {
        if (look_at_nodes(best)) {
            return true;
        }
        if (best->near_count == 0 || (best->least_rough_miss == 0 && best->rounds == 0)) {
            best->miss = best->least_rough_miss;
            return false;
        }
        search->task_count = 0;
        for (int i = 0; i < TASKS; i++) {
            uint32_t seed = pick_seed(best, (uint64_t)best->rounds * TASKS + (uint64_t)i);
            best->exact->tries = i / 2; // for run-ups of both lengths
            near_misses_add_climb(search, best->exact, seed);
        }
    }
    if (search_work_on_round(search)) {
        return true;
    }
    double before = best->miss;
    keep_nearest(best);
    bool gained = best->miss < before - search->shared.model->scale.px / 100;
    best->idle_rounds = gained ? 0 : best->idle_rounds + 1;
    return ++best->rounds < MOST_ROUNDS && best->idle_rounds < IDLE_ROUNDS && best->miss > 0 &&
           best->miss < best->hopeless;
}

void best_try_free(BestTry *best)
{
    script_free(&best->inputs);
    free(best->near);
    *best = (BestTry){0};
}
