// What is left to chance. The dice are seeded by the task, so they fall the same on every run.
#pragma once

#include "task.h"

static inline int roll(Task *task, int sides)
{
    task->dice = hash_mix(task->dice, 1);
    return (int)((task->dice >> 24) % (uint64_t)sides);
}

// Mostly short, and often a single tick.
static inline int roll_ticks(Task *task)
{
    return 1 + roll(task, 1 + (task->shared->model->scale.span_ticks << roll(task, 6)) / 8);
}

// For the worker's game as it is now: which of the buttons in `mask` to hold.
static inline Input roll_input(Task *task, Input *mask)
{
    const Model *model = task->shared->model;
    if (model->random_input) {
        return model->random_input(task->worker->game, (unsigned)roll(task, 1 << 20), mask);
    }
    Input choices[MOST_CHOICES];
    *mask = (Input)~0U;
    return choices[roll(task, model->choices(task->worker->game, choices))];
}
