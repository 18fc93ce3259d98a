// What is left to chance. The dice are seeded by the task, so they fall the same on every run.
#pragma once

#include "dice.h"
#include "task.h"

static inline int roll(Task *task, int sides)
{
    return roll_dice(&task->dice, sides);
}

// Mostly short, and often a single tick.
static inline int roll_ticks(Task *task)
{
    return 1 + roll(task, 1 + (task->shared->model->scale.span_ticks << roll(task, 6)) / 8);
}

// Each of these is for the worker's game as it is now, and gives which of the buttons in `mask` to
// hold. The first picks one of the inputs that are worth trying.
static inline Input roll_choice(Task *task, Input *mask)
{
    Input choices[MOST_CHOICES];
    *mask = (Input)~0U;
    return choices[roll(task, task->shared->model->choices(task->worker->game, choices))];
}

static inline Input roll_input(Task *task, Input *mask)
{
    const Model *model = task->shared->model;
    return model->random_input
               ? model->random_input(task->worker->game, (unsigned)roll(task, 1 << 20), mask)
               : roll_choice(task, mask);
}
