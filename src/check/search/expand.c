// The orderly part of the search: hold one input, and offer a state wherever another might be
// chosen.
#include "rollout.h"

static bool is_new(const Task *task, const StateKeys *keys)
{
    const HashSet *seen = &task->shared->seen;
    bool fresh = !hash_set_has(seen, task->fine ? keys->fine : keys->coarse);
    for (int i = 0; i < keys->timed_count && !fresh; i++) {
        fresh = !hash_set_has(seen, keys->timed[i]);
    }
    return fresh;
}

// Offers the state of a tick ago, which is the worker's first spare one, and comes back.
static void offer_ledge(const Rollout *now, Input input)
{
    const Model *model = now->model;
    void *const *states = now->task->worker->spare_states;
    Rollout before = *now;
    before.tick--;
    before.input = input;
    before.carried_on = true;
    model->save(now->game, states[1]);
    model->load(now->game, states[0], &before.seen);
    Candidate *candidate = rollout_offer(&before);
    candidate->keys.coarse = key_with_changes(model->ledge_key(now->game), &before.seen.at);
    model->load(now->game, states[1], &before.seen);
}

// The last tick on a ledge, and the last of coyote time, are where the longest jumps start. They
// would fall between two offers, so they get one of their own.
static bool step_noting_ledges(Rollout *rollout, Input input)
{
    if (!rollout->seen.at.has_footing) {
        return rollout_step(rollout, input);
    }
    bool minds_ledge =
        rollout->model->ledge_key && rollout->input == input && rollout->tick > rollout->first_tick;
    if (minds_ledge) {
        rollout->model->save(rollout->game, rollout->task->worker->spare_states[0]);
    }
    bool alive = rollout_step(rollout, input);
    if (alive && minds_ledge && rollout->seen.lost_footing) {
        offer_ledge(rollout, input);
    }
    rollout->committed |= rollout->seen.took_off;
    return alive;
}

// Whether the game has changed enough since the `last` offer for another.
static bool is_due(const Rollout *rollout, const Observation *last, int32_t last_tick)
{
    const SearchScale *scale = &rollout->model->scale;
    const Observation *now = &rollout->seen;
    int span = rollout->task->fine ? (scale->span_ticks + 2) / 3 : scale->span_ticks;
    if (rollout->tick - last_tick >= span || (last->speed > 0 && now->speed == 0)) {
        return true;
    }
    return posture_can_stay(now->at.posture) ? place_key(now->at.position, now->at.down, scale) !=
                                                   place_key(last->at.position, now->at.down, scale)
                                             : last->is_rising != now->is_rising;
}

static Input carry_on(const Rollout *rollout, Input input)
{
    return rollout->model->carry_on ? rollout->model->carry_on(rollout->game, input) : input;
}

// A full jump or a throw is followed to its end even through states that were seen, and so is a run
// that is still gaining speed. Otherwise a slightly worse one that got there first would shut out
// the one that clears the gap by a pixel.
static void hold(Task *task, Input input, uint64_t last_key)
{
    Rollout rollout;
    rollout_start(&rollout, task);
    const Model *model = rollout.model;
    const Observation *now = &rollout.seen;
    bool thrown = now->at.posture == POSTURE_AIR && !rollout.carried_on;
    rollout.committed = thrown || (rollout.committed && model->prolongs_jump &&
                                   model->prolongs_jump(rollout.game, input));
    int32_t end = rollout.tick + MOST_MOVE_TICKS;
    int32_t last_tick = rollout.tick;
    for (Observation last = *now; step_noting_ledges(&rollout, input);) {
        bool stops = now->needs_choice || rollout.tick == end;
        input = carry_on(&rollout, input);
        if (!stops && !is_due(&rollout, &last, last_tick)) {
            continue;
        }
        rollout.committed &= !stops && now->at.posture != POSTURE_SLIDING;
        rollout.carried_on = !stops;
        Candidate *offer = rollout_offer(&rollout);
        offer->node.committed = rollout.committed &= !offer->keys.is_far_off;
        uint64_t key = task->fine ? offer->keys.fine : offer->keys.coarse;
        Vec gone = vec_sub(now->at.position, last.at.position);
        bool gaining = offer->place && now->speed > last.speed + SKIN;
        bool on_its_way = key == last_key ? fabs(gone.x) + fabs(gone.y) > SKIN || now->is_winding_up
                                          : is_new(task, &offer->keys);
        if (rollout.tick == end && now->at.is_outside && model->long_flight_key) {
            offer->keys.coarse = model->long_flight_key(rollout.game, key);
        }
        if (stops || !(on_its_way || gaining || rollout.committed)) {
            return;
        }
        last = *now;
        last_tick = rollout.tick;
        last_key = key;
    }
}

void task_expand(Task *task)
{
    Rollout from;
    rollout_start(&from, task);
    StateKeys keys;
    rollout_keys(&from, &keys);
    Input choices[MOST_CHOICES];
    Input tried = carry_on(&from, from.input);
    for (int i = 0, count = from.model->choices(from.game, choices); i < count; i++) {
        if (choices[i] != tried || !from.carried_on || task->fine) {
            hold(task, choices[i], task->fine ? keys.fine : keys.coarse);
        }
    }
}

// A long wait is done a piece at a time, since a task may only look so far ahead.
void task_wait(Task *task)
{
    Rollout rollout;
    rollout_start(&rollout, task);
    rollout.carried_on = true;
    rollout.committed = false;
    const Model *model = rollout.model;
    bool stands = posture_can_stay(rollout.seen.at.posture);
    int ticks = (int)min_of(task->wait_ticks, MOST_MOVE_TICKS);
    for (int tick = 1; tick <= ticks && rollout_step(&rollout, rollout.input & model->law_button);
         tick++) {
        bool stops = posture_can_stay(rollout.seen.at.posture) != stands;
        rollout.carried_on = !stops;
        if (stops || tick == ticks || tick % model->scale.span_ticks == 0) {
            rollout_offer(&rollout)->wait_ticks =
                tick == ticks && !stops ? task->wait_ticks - ticks : 0;
        }
        if (stops) {
            return;
        }
    }
}
