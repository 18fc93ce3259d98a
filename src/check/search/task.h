// One piece of a search's work. A task only reads the search, and lists the states that it came
// to; the search takes those in afterwards, in order. So any number of threads find the same.
#pragma once

#include "archive.h"
#include "player/choices.h"
#include "seen.h"
#include "state_key.h"
#include "targets.h"
#include "things/coin.h"

enum { ARC_POINTS = 128 };

// What a search is for, beside the goal.
typedef struct {
    bool everywhere;    // it goes on past the goal, to every place and coin
    bool death_will_do; // dying counts as reaching the goal...
    const Seen *havens; // ...and so does standing at one of these places; may be NULL
} Aim;

// What tasks may read.
typedef struct {
    Level level; // without what no route depends on
    Timeline timeline;
    Gauge gauge;
    Aim aim;
    LawUse law;
    Archive nodes;
    Seen seen;
    Seen stood; // places
    Coins coins;
} Known;

// A state that a task came to. It follows the one before it, unless it starts a new run.
typedef struct {
    Node node;
    Keys keys;
    bool starts_run;
    bool only_a_link; // the input changes here; there is nothing new to try
    bool must_keep, wins;
    int32_t wait_ticks; // still to be waited from here
} Find;

typedef struct Polishing Polishing;

typedef enum { TASK_BRANCH, TASK_WAIT, TASK_POLISH, TASK_WANDER } TaskKind;

typedef struct {
    TaskKind kind;
    uint32_t node; // that it starts from
    bool fine;     // it follows states that differ only finely from those seen
    int32_t wait_ticks;
    uint32_t seed_node; // polishing starts from the way to this one...
    Target *target;     // ...and brings it nearer to this
    uint64_t dice;
    Polishing *paused; // NULL unless there is more to do; on the heap

    Find *finds;
    int find_count, find_room;
    Coins coins;
    int64_t nodes;
    double miss;
    Box aimed_at;
    Vec arc[ARC_POINTS]; // of the best try, from where it last stood to where it came nearest
    int arc_count;
} Task;

// The player on its way from a node.
typedef struct {
    const Known *known;
    Task *task;
    Node node;
    Events events;
    bool fresh; // it has left no Find yet
} Runner;

static inline Runner runner_start(const Known *known, Task *task)
{
    return (Runner){known, task, *node_at(&known->nodes, task->node), .fresh = true};
}

// False once the player is dead or done. If that is what the search is for, it leaves a Find.
bool runner_step(Runner *runner, Input input);

// Leave a Find of a state: the second with its keys, as one that might be worth trying.
Find *runner_link(Runner *runner, const Node *node);
Find *runner_offer(Runner *runner, const Node *node);

// Follows a list of inputs, and offers states all along the way.
void runner_follow(Runner *runner, const Input *inputs, int count);

// Tries every input that matters from the node, each for as long as it leads somewhere new.
void task_branch(const Known *known, Task *task);
void task_wait(const Known *known, Task *task);

// Changes a near miss at random, and keeps what comes nearer. That can take many milliseconds, so
// it may leave the task `paused`, to be called again.
void task_polish(const Known *known, Task *task);

// Presses buttons at random, which finds what no plan would.
void task_wander(const Known *known, Task *task);
