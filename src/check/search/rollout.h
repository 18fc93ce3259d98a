// Playing on from a task's node, and listing candidates on the way.
#pragma once

#include "task.h"

typedef struct {
    Task *task;
    const Model *model;
    void *game;
    int32_t first_tick;

    // As the game is now, and as a Node would have it.
    Observation seen;
    int32_t tick;
    Input input;
    bool carried_on, committed;
} Rollout;

void rollout_start(Rollout *rollout, Task *task);

// False once the player is dead or has won. If that is what the search is for, it is a candidate.
bool rollout_step(Rollout *rollout, Input input);

// Lists the game's state, with its keys, as one that might be worth trying.
Candidate *rollout_offer(Rollout *rollout);

// Plays a list of inputs, and offers states all along the way.
void rollout_follow(Rollout *rollout, const Input *inputs, int count);

void rollout_keys(const Rollout *rollout, StateKeys *keys);

// With another door open, everything is new again.
static inline uint64_t key_with_changes(uint64_t key, const Situation *at)
{
    return at->changes ? hash_mix(key, at->changes) : key;
}

static inline Input input_allowed(const SharedState *shared, Input input, Input held,
                                  const Situation *at)
{
    return law_restrict(shared->law, shared->model->law_button, input, held,
                        posture_can_stay(at->posture));
}
