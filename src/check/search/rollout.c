#include "rollout.h"

#include "array.h"

void rollout_start(Rollout *rollout, Task *task)
{
    const Node *node = task_node(task);
    *rollout = (Rollout){task,
                         task->shared->model,
                         task->worker->game,
                         node->tick,
                         .tick = node->tick,
                         .input = node->input,
                         .carried_on = node->carried_on,
                         .committed = node->committed};
    rollout->model->load(rollout->game, node_state(node), &rollout->seen);
    task->starts_rollout = true;
}

static Candidate *add_link(Rollout *rollout)
{
    Task *task = rollout->task;
    if (task->candidate_count == task->most_candidates) {
        task->candidates = array_grow(task->candidates, (size_t)task->most_candidates++,
                                      candidate_size(task->shared));
    }
    Candidate *candidate = task_candidate(task, task->candidate_count++);
    *candidate =
        (Candidate){.starts_rollout = task->starts_rollout,
                    .only_a_link = true,
                    .node = {rollout->seen.at, rollout->tick, .input = rollout->input,
                             .carried_on = rollout->carried_on, .committed = rollout->committed}};
    rollout->model->save(rollout->game, &candidate->node + 1);
    task->starts_rollout = false;
    return candidate;
}

void rollout_keys(const Rollout *rollout, StateKeys *keys)
{
    const Situation *at = &rollout->seen.at;
    *keys = (StateKeys){0};
    rollout->model->state_key(rollout->game, keys);
    keys->fine = key_with_changes(keys->fine ? keys->fine : hash_mix(keys->coarse, 0), at);
    keys->coarse = key_with_changes(keys->coarse, at);
    for (int i = 0; i < keys->timed_count; i++) {
        keys->timed[i] = key_with_changes(keys->timed[i], at);
    }
}

Candidate *rollout_offer(Rollout *rollout)
{
    const Situation *at = &rollout->seen.at;
    Candidate *candidate = add_link(rollout);
    candidate->only_a_link = false;
    rollout_keys(rollout, &candidate->keys);
    if (posture_can_stay(at->posture)) {
        candidate->place = place_key(at->position, at->down, &rollout->model->scale);
    }
    rollout->task->nodes++;
    return candidate;
}

bool rollout_step(Rollout *rollout, Input input)
{
    Task *task = rollout->task;
    const Observation *seen = &rollout->seen;
    input = input_allowed(task->shared, input, rollout->input, &seen->at);
    if (input != rollout->input && rollout->tick > rollout->first_tick) {
        add_link(rollout);
    }
    rollout->tick++;
    rollout->input = input;
    rollout->model->step(rollout->game, input, &rollout->seen);
    for (int i = 0; seen->pickups && i < PICKUP_WORDS; i++) {
        task->pickups[i] |= seen->pickups[i];
    }
    if (seen->at.fate == FATE_WON) {
        add_link(rollout)->wins = true;
    }
    if (seen->is_milestone) {
        add_link(rollout)->must_keep = true;
    }
    return seen->at.fate == FATE_ALIVE;
}

void rollout_follow(Rollout *rollout, const Input *inputs, int count)
{
    const Observation *seen = &rollout->seen;
    rollout->carried_on = rollout->committed = false;
    int every = (rollout->model->scale.span_ticks + 1) / 2;
    for (int i = 0; i < count; i++) {
        bool stood = posture_can_stay(seen->at.posture);
        if (!rollout_step(rollout, inputs[i])) {
            return;
        }
        if (i % every == 0 || i + 1 == count || seen->needs_choice ||
            stood != posture_can_stay(seen->at.posture)) {
            rollout_offer(rollout);
        }
    }
}
