// Improves a near miss: changes its inputs at random, and keeps each change that comes no further
// from the target.
#include "rollout.h"
#include "task_random.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_A_NODE = 8, NODES_A_SLICE = 300, POINT_PATIENCE = 120, LATE_SPANS = 6 };

// One run of inputs, and the game before each of them.
typedef struct {
    Input inputs[MOST_MOVE_TICKS];
    Situation situations[MOST_MOVE_TICKS + 1];
    char *states;
    int nearest; // ticks in, where it comes nearest to the target
    double miss, to_beat;
} Trial;

static void fill_inputs(Input *inputs, Input input, int count)
{
    for (int i = 0; i < count; i++) {
        inputs[i] = input;
    }
}

static void move_inputs(Input *to, const Input *from, int count)
{
    memmove(to, from, (size_t)count * sizeof *from);
}

// The states of both trials come after it in memory.
typedef struct HillClimb {
    Trial best, next;
    int idle; // tries since the last real gain
} HillClimb;

static size_t state_size(const Task *task)
{
    return task->shared->tree.node_size - sizeof(Node);
}

static void *state_at(const Task *task, const Trial *trial, int tick)
{
    return trial->states + (size_t)tick * state_size(task);
}

static bool takes_target(const Task *task, const Observation *seen)
{
    if (task->trace.count > 0) { // any progress will do
        const Situation *at = &seen->at;
        return at->fate == FATE_WON ||
               (at->fate == FATE_ALIVE && posture_can_stay(at->posture) &&
                !hash_set_has(&task->shared->stood,
                              place_key(at->position, at->down, &task->shared->model->scale)));
    }
    for (int i = 0; seen->pickups && task->target->kind == TARGET_PICKUP && i < PICKUP_WORDS; i++) {
        if (seen->pickups[i] & ~task->shared->pickups[i]) {
            return true;
        }
    }
    return seen->at.fate == FATE_WON && task->target->kind == TARGET_GOAL;
}

// Plays on from `state`, which is that of tick `from`, until a while after it has stopped coming
// nearer.
static void play(Task *task, Trial *trial, const void *state, int from, int expected)
{
    const Model *model = task->shared->model;
    void *game = task->worker->game;
    int32_t start = task_node(task)->tick;
    int grace = 2 * model->scale.span_ticks;
    Observation seen;
    model->load(game, state, &seen);
    Input input = from > 0 ? trial->inputs[from - 1] : task_node(task)->input;
    trial->miss = INFINITY;
    trial->nearest = from;
    int tick = from;
    while (tick < MOST_MOVE_TICKS && (tick < expected + grace || tick < trial->nearest + grace) &&
           trial->miss > 0) {
        input = input_allowed(task->shared, trial->inputs[tick], input, &seen.at);
        trial->inputs[tick++] = input;
        model->step(game, input, &seen);
        bool wins = takes_target(task, &seen);
        if (seen.at.fate != FATE_ALIVE && !wins) {
            break;
        }
        model->save(game, state_at(task, trial, tick));
        trial->situations[tick] = seen.at;
        Box box = target_box(task->target, start + tick, model);
        double miss = wins ? 0 : target_miss(box, seen.at.position);
        if (task->target->step_miss && !wins) {
            miss = task->target->step_miss(task->target, state, state_at(task, trial, tick),
                                           trial->to_beat);
            state = state_at(task, trial, tick);
        }
        if (miss < trial->miss) {
            trial->miss = miss;
            trial->nearest = tick;
        }
    }
    task->nodes += 1 + (tick - from) / TICKS_A_NODE;
}

// Changes the inputs before `end` in one of a few ways. Returns the first tick that may differ.
static int mutate(Task *task, Input *inputs, const Trial *best, int end)
{
    int at = roll(task, end);
    int ticks = roll_ticks(task);
    int way = roll(task, 8);
    // The way on from where the search has got to often takes a whole new move, near the end.
    bool late = task->target->kind == TARGET_POINT && roll(task, 4) == 0;
    if (late) {
        at = end - 1 -
             roll(task, (int)min_of(end, LATE_SPANS * task->shared->model->scale.span_ticks));
        way = 5 + roll(task, 3);
    }
    if (way < 5) { // these act where a button is pressed or let go
        while (at > 0 && inputs[at] == inputs[at - 1]) {
            at--;
        }
    }
    ticks = (int)min_of(ticks, MOST_MOVE_TICKS - at - 1);
    int rest = MOST_MOVE_TICKS - at - ticks;
    Input before = at > 0 ? inputs[at - 1] : task_node(task)->input;
    int earlier = (int)max_of(at - ticks, 0);
    switch (way) {
    case 0: // later, with all that follows
        move_inputs(inputs + at + ticks, inputs + at, rest);
        fill_inputs(inputs + at, before, ticks);
        return at;
    case 1: // sooner, with all that follows
        move_inputs(inputs + earlier, inputs + at, MOST_MOVE_TICKS - at);
        return earlier;
    case 2: // later, alone
        fill_inputs(inputs + at, before, ticks);
        return at;
    case 3: // sooner, alone
        fill_inputs(inputs + earlier, inputs[at], at - earlier);
        return earlier;
    case 4:
    case 5: // something else in between
        move_inputs(inputs + at + ticks, inputs + at, rest);
        break;
    default: // something else instead
        ticks = roll(task, 3) == 0 ? MOST_MOVE_TICKS - at : ticks;
    }
    Input mask = 0;
    task->shared->model->load(task->worker->game, state_at(task, best, at), &(Observation){0});
    Input other = late ? roll_choice(task, &mask) : roll_input(task, &mask);
    for (int i = at; i < at + ticks; i++) {
        inputs[i] = (Input)((inputs[i] & ~mask) | other);
    }
    return at;
}

// The nearer the miss, the longer it is worth going on with no gain.
static int patience(const Target *target, double miss, double px)
{
    if (target->step_miss) { // it is being measured
        return 400;
    }
    if (target->kind == TARGET_POINT) {
        return POINT_PATIENCE;
    }
    return miss > 2 * px ? 30 : miss > px / 2 ? 70 : miss > px / 64 ? 200 : 800;
}

static void report_trial(Task *task, const Trial *trial)
{
    task->miss = trial->miss;
    task->input_count = trial->nearest;
    memcpy(task->inputs, trial->inputs, (size_t)trial->nearest * sizeof(Input));
}

// Gives the inputs that a climb starts from, and returns how many of them are expected to matter.
static int first_inputs(const Task *task, Input inputs[MOST_MOVE_TICKS])
{
    const RouteTrace *trace = &task->trace;
    if (trace->count > 0) {
        for (int i = 0; i < MOST_MOVE_TICKS; i++) {
            inputs[i] = trace->steps[i < trace->count ? i : trace->count - 1].input;
        }
        return trace->count;
    }
    const Tree *tree = &task->shared->tree;
    const Node *first = task_node(task);
    const Node *node = node_at(tree, task->seed_node);
    int length = node->tick - first->tick;
    fill_inputs(inputs, node->input, MOST_MOVE_TICKS);
    for (; node != first; node = node_at(tree, node->parent)) {
        fill_inputs(inputs, node->input, node->tick - first->tick);
    }
    return length;
}

static HillClimb *begin_climb(Task *task)
{
    size_t trial_bytes = (MOST_MOVE_TICKS + 1) * state_size(task);
    HillClimb *climb = heap_resize(NULL, sizeof *climb + 2 * trial_bytes);
    Trial *best = &climb->best;
    climb->idle = 0;
    best->states = (char *)(climb + 1);
    climb->next.states = best->states + trial_bytes;

    const Node *first = task_node(task);
    int length = first_inputs(task, best->inputs);
    memcpy(best->states, node_state(first), state_size(task));
    best->situations[0] = first->at;
    best->to_beat = INFINITY;
    play(task, best, best->states, 0, length);
    return climb;
}

static void try_a_change(Task *task, HillClimb *climb)
{
    Trial *best = &climb->best;
    Trial *next = &climb->next;
    memcpy(next->inputs, best->inputs, sizeof next->inputs);
    int end = (int)max_of(best->nearest, 1);
    int from = mutate(task, next->inputs, best, end);
    from = roll(task, 3) ? from : (int)min_of(from, mutate(task, next->inputs, best, end));
    next->to_beat = best->miss;
    play(task, next, state_at(task, best, from), from, best->nearest);
    if (next->miss <= best->miss) {
        size_t ticks = (size_t)(next->nearest - from);
        climb->idle = next->miss < best->miss * 0.97 ? 0 : climb->idle;
        memcpy(best->inputs, next->inputs, sizeof best->inputs);
        memcpy(best->situations + from + 1, next->situations + from + 1, ticks * sizeof(Situation));
        memcpy(state_at(task, best, from + 1), state_at(task, next, from + 1),
               ticks * state_size(task));
        best->nearest = next->nearest;
        best->miss = next->miss;
    }
}

void task_hill_climb(Task *task)
{
    const SearchScale *scale = &task->shared->model->scale;
    int64_t pause_at = task->nodes + NODES_A_SLICE;
    HillClimb *climb = task->paused ? task->paused : begin_climb(task);
    const Trial *best = &climb->best;
    for (; best->miss > 0 && climb->idle < patience(task->target, best->miss, scale->px);
         climb->idle++) {
        if (task->nodes >= pause_at) {
            task->paused = climb;
            return;
        }
        try_a_change(task, climb);
    }
    report_trial(task, best);
    Rollout rollout;
    rollout_start(&rollout, task);
    rollout_follow(&rollout, best->inputs,
                   (int)min_of(best->nearest + 3 * scale->span_ticks, MOST_MOVE_TICKS));
    free(climb);
    task->paused = NULL;
}
