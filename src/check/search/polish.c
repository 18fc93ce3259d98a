// The part of the search that is left to chance. Its dice are seeded by the task, so it is the
// same on every run.
#include "task.h"

#include "heap.h"
#include "mix.h"
#include "player/choices.h"
#include "step.h"

#include <stdlib.h>
#include <string.h>

enum { WANDERS = 4, TICKS_A_NODE = 8, NODES_A_SLICE = 300 };

static int roll(Task *task, int sides)
{
    task->dice = hash_mix(task->dice, 1);
    return (int)((task->dice >> 24) % (uint64_t)sides);
}

// Mostly short, and often a single tick.
static int roll_ticks(Task *task, const Gauge *gauge)
{
    return 1 + roll(task, 1 + (gauge->span_ticks << roll(task, 6)) / 8);
}

// One run of inputs, and the player before each of them.
typedef struct {
    Input inputs[MOST_MOVE_TICKS];
    Player players[MOST_MOVE_TICKS + 1];
    int nearest; // ticks in, where it comes nearest to the target
    double miss;
} Try;

// Plays on from tick `from`, until a while after it has stopped coming nearer.
static void play(const Known *known, Task *task, Try *try, int from, int expected)
{
    const Tuning *tuning = known->timeline.tuning;
    int32_t start = node_at(&known->nodes, task->node)->tick;
    int grace = 2 * known->gauge.span_ticks;
    Coins coins = known->coins;
    try->miss = INFINITY;
    try->nearest = from;
    int tick = from;
    while (tick < MOST_MOVE_TICKS && tick < max_of(expected, try->nearest) + grace &&
           try->miss > 0) {
        Player *player = &try->players[tick + 1];
        *player = try->players[tick];
        MoversView movers = timeline_peek(&known->timeline, start + tick + 1);
        Events events = {0};
        try->inputs[tick] = choices_keep_to(player, try->inputs[tick], known->law);
        player_step(player, &coins, &movers, &known->level, tuning, try->inputs[tick++], &events);
        bool wins = (player->state == PLAYER_FINISHED && task->target->kind == TARGET_GOAL) ||
                    (events.coins > 0 && task->target->kind == TARGET_COIN);
        if (player->state != PLAYER_ALIVE && !wins) {
            break;
        }
        double miss = wins ? 0
                           : target_miss(task->target, player->body.position,
                                         (start + tick) / tuning->world.tick_rate, &known->level,
                                         &known->gauge);
        if (miss < try->miss) {
            try->miss = miss;
            try->nearest = tick;
        }
    }
    task->nodes += 1 + (tick - from) / TICKS_A_NODE;
}

// Changes the inputs before `end` in one of a few ways. Returns the first tick that may differ.
static int mutate(const Known *known, Task *task, Input *inputs, const Player *players, int end)
{
    int at = roll(task, end);
    int ticks = roll_ticks(task, &known->gauge);
    int way = roll(task, 8);
    if (way < 5) { // these act where a button is pressed or let go
        while (at > 0 && inputs[at] == inputs[at - 1]) {
            at--;
        }
    }
    ticks = (int)min_of(ticks, MOST_MOVE_TICKS - at - 1);
    size_t rest = (size_t)(MOST_MOVE_TICKS - at - ticks);
    Input before = at > 0 ? inputs[at - 1] : players[0].held;
    int earlier = (int)max_of(at - ticks, 0);
    switch (way) {
    case 0: // later, with all that follows
        memmove(inputs + at + ticks, inputs + at, rest);
        memset(inputs + at, before, (size_t)ticks);
        return at;
    case 1: // sooner, with all that follows
        memmove(inputs + earlier, inputs + at, (size_t)(MOST_MOVE_TICKS - at));
        return earlier;
    case 2: // later, alone
        memset(inputs + at, before, (size_t)ticks);
        return at;
    case 3: // sooner, alone
        memset(inputs + earlier, inputs[at], (size_t)(at - earlier));
        return earlier;
    case 4:
    case 5: // something else in between
        memmove(inputs + at + ticks, inputs + at, rest);
        break;
    default: // something else instead
        ticks = roll(task, 3) == 0 ? MOST_MOVE_TICKS - at : ticks;
    }
    Input mask = 0;
    Input other = choices_vary(&players[at], &known->level, (unsigned)roll(task, 1 << 20), &mask);
    for (int i = at; i < at + ticks; i++) {
        inputs[i] = (Input)((inputs[i] & ~mask) | other);
    }
    return at;
}

// The nearer the miss, the longer it is worth going on with no gain.
static int patience(const Target *target, double miss, const Gauge *gauge)
{
    if (target->extra.x > 0 || target->extra.y > 0) { // it is being measured
        return 400;
    }
    return miss > 2 * gauge->px ? 30 : miss > gauge->px / 2 ? 70 : 200;
}

static void report_try(const Known *known, Task *task, const Try *try)
{
    int32_t tick = node_at(&known->nodes, task->node)->tick + try->nearest;
    task->miss = try->miss;
    task->aimed_at = target_box(task->target, tick / known->timeline.tuning->world.tick_rate,
                                &known->level, &known->gauge);
    int first = try->nearest;
    while (first > 0 && !choices_can_stay(&try->players[first])) {
        first--;
    }
    int ticks = try->nearest - first;
    task->arc_count = (int)min_of(ticks + 1, ARC_POINTS);
    for (int i = 0; i < task->arc_count; i++) {
        int at = i == 0 ? 0 : i * ticks / (task->arc_count - 1);
        task->arc[i] = try->players[first + at].body.position;
    }
}

struct Polishing {
    Try best;
    int idle; // tries since the last real gain
};

static Polishing *begin_polishing(const Known *known, Task *task)
{
    Polishing *polishing = heap_resize(NULL, sizeof *polishing);
    polishing->idle = 0;
    Try *best = &polishing->best;
    const Node *first = node_at(&known->nodes, task->node);
    const Node *node = node_at(&known->nodes, task->seed_node);
    int length = node->tick - first->tick;
    memset(best->inputs, node->input, sizeof best->inputs);
    for (; node != first; node = node_at(&known->nodes, node->parent)) {
        memset(best->inputs, node->input, (size_t)(node->tick - first->tick));
    }
    best->players[0] = first->player;
    play(known, task, best, 0, length);
    return polishing;
}

void task_polish(const Known *known, Task *task)
{
    static _Thread_local Try next;
    int64_t pause_at = task->nodes + NODES_A_SLICE;
    Polishing *polishing = task->paused ? task->paused : begin_polishing(known, task);
    Try *best = &polishing->best;
    for (; best->miss > 0 && polishing->idle < patience(task->target, best->miss, &known->gauge);
         polishing->idle++) {
        if (task->nodes >= pause_at) {
            task->paused = polishing;
            return;
        }
        memcpy(next.inputs, best->inputs, sizeof next.inputs);
        int end = (int)max_of(best->nearest, 1);
        int from = mutate(known, task, next.inputs, best->players, end);
        from = roll(task, 3)
                   ? from
                   : (int)min_of(from, mutate(known, task, next.inputs, best->players, end));
        next.players[from] = best->players[from];
        play(known, task, &next, from, best->nearest);
        if (next.miss <= best->miss) {
            polishing->idle = next.miss < best->miss * 0.97 ? 0 : polishing->idle;
            memcpy(best->inputs, next.inputs, sizeof best->inputs);
            memcpy(best->players + from, next.players + from,
                   (size_t)(next.nearest + 1 - from) * sizeof(Player));
            best->nearest = next.nearest;
            best->miss = next.miss;
        }
    }
    report_try(known, task, best);
    Runner runner = runner_start(known, task);
    runner_follow(&runner, best->inputs,
                  (int)min_of(best->nearest + 3 * known->gauge.span_ticks, MOST_MOVE_TICKS));
    free(polishing);
    task->paused = NULL;
}

void task_wander(const Known *known, Task *task)
{
    const Player *player = &node_at(&known->nodes, task->node)->player;
    int length = (int)min_of(12 * known->gauge.span_ticks, MOST_MOVE_TICKS);
    for (int run = 0; run < WANDERS; run++) {
        Input inputs[MOST_MOVE_TICKS];
        Input input = player->held;
        for (int tick = 0; tick < length;) {
            Input mask = 0;
            Input other = choices_vary(player, &known->level, (unsigned)roll(task, 1 << 20), &mask);
            input = (Input)((input & ~mask) | other);
            for (int left = roll_ticks(task, &known->gauge); left > 0 && tick < length; left--) {
                inputs[tick++] = input;
            }
        }
        Runner runner = runner_start(known, task);
        runner_follow(&runner, inputs, length);
    }
    // A player who dies at once meets no state. Were that free, no budget would end the search.
    if (task->nodes == 0 && task->find_count == 0) {
        task->nodes = length;
    }
}
