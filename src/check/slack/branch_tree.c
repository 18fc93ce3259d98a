#include "branch_tree.h"

#include "array.h"

#include <stdlib.h>

int32_t branch_tree_add(BranchTree *tree, Branch branch)
{
    branch.tick = tree->stepper->tick;
    branch.slot = -1;
    if (tree->count < tree->most_count ||
        TRY_APPEND(tree->branches, tree->most_count, &tree->stepper->budget, branch)) {
        tree->branches[tree->count++] = branch;
    }
    return (int32_t)tree->count - 1;
}

void branch_tree_free(BranchTree *tree)
{
    Stepper *stepper = tree->stepper;
    array_release(tree->states, tree->state_count, stepper->model->state_size, &stepper->budget);
    ARRAY_RELEASE(tree->branches, tree->most_count, &stepper->budget);
}

static char *state_in(const BranchTree *tree, int32_t slot)
{
    return tree->states + (size_t)slot * tree->stepper->model->state_size;
}

void branch_tree_save(BranchTree *tree, int32_t index)
{
    Stepper *stepper = tree->stepper;
    if (!stepper->budget.spent && array_try_grow(&tree->states, tree->state_count,
                                                 stepper->model->state_size, &stepper->budget)) {
        tree->branches[index].slot = (int32_t)tree->state_count++;
        stepper_save(stepper, state_in(tree, tree->branches[index].slot));
    }
}

// NOLINTNEXTLINE(misc-no-recursion): a state is saved every few branches
static void play_to(const BranchTree *tree, int32_t index)
{
    const Branch *branch = &tree->branches[index];
    if (branch->slot >= 0) {
        stepper_load(tree->stepper, state_in(tree, branch->slot), branch->tick);
        return;
    }
    play_to(tree, branch->parent);
    while (tree->stepper->tick < branch->tick) {
        stepper_step(tree->stepper, branch->held);
    }
}

// With no room left, it is the root's state, which is of no use but does no harm.
Moment branch_tree_load(BranchTree *tree, int32_t index)
{
    const Branch *branch = &tree->branches[index];
    play_to(tree, index);
    if (branch->slot < 0) {
        branch_tree_save(tree, index);
    }
    return (Moment){state_in(tree, branch->slot < 0 ? 0 : branch->slot), branch->tick,
                    branch->held};
}

int32_t branch_tree_landing(const BranchTree *tree, int32_t index, int landings)
{
    while (tree->branches[index].parent >= 0 && landings > 0) {
        index = tree->branches[index].parent;
        landings -= tree->branches[index].is_landing;
    }
    return index;
}

void branch_tree_add_route(const BranchTree *tree, int32_t from, int32_t to, Script *route)
{
    int32_t *backward = NULL;
    int count = 0;
    for (; to != from; to = tree->branches[to].parent) {
        *APPEND(backward, count) = to;
    }
    while (count-- > 0) {
        const Branch *next = &tree->branches[backward[count]];
        script_add(route, next->held, next->tick - tree->branches[next->parent].tick);
    }
    free(backward);
}
