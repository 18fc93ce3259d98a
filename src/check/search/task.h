// One piece of a search's work. A task only reads the search, and lists the states that it came
// to; the search merges those afterwards, in order. So any number of threads find the same.
#pragma once

#include "guide.h"
#include "hash_set.h"
#include "route_trace.h"
#include "tree.h"

enum { PICKUP_WORDS = MOST_PICKUPS / 64 };

// What a search is for, beside the goal.
typedef struct {
    bool everywhere;       // it goes on past the goal, to every place and pickup
    bool from_state;       // it began at a saved state, so a win has no route to replay
    bool lists_milestones; // and ignores wins
} Aim;

// What tasks may read.
typedef struct {
    Model *model;
    Aim aim;
    LawUse law;
    Tree tree;
    HashSet seen;                   // keys
    HashSet stood;                  // places
    uint64_t pickups[PICKUP_WORDS]; // a bit for each that has been taken, if it goes everywhere
} SharedState;

// What each thread has of its own.
typedef struct {
    void *game;
    void *spare_states[2];
} SearchWorker;

// A state that a task came to. It follows the one before it, unless it starts a new rollout.
typedef struct {
    StateKeys keys;
    uint64_t place; // where it stands; 0 if it does not
    bool starts_rollout;
    bool only_a_link; // the input changes here; there is nothing new to try
    bool must_keep, wins;
    int32_t wait_ticks; // still to be waited from here
    Node node;          // last, since its state comes after it
} Candidate;

typedef enum { TASK_EXPAND, TASK_WAIT, TASK_HILL_CLIMB, TASK_RANDOM_WALK } TaskKind;

typedef struct {
    TaskKind kind;
    uint32_t node; // that it starts from
    bool fine;     // it follows states that differ only finely from those seen
    int32_t wait_ticks;
    uint32_t seed_node; // a hill climb starts from the way to this one...
    Target *target;     // ...and brings it nearer to this
    RouteTrace trace;   // or it starts from these inputs, if there are any
    uint64_t dice;

    const SharedState *shared;
    const SearchWorker *worker;
    struct HillClimb *paused; // NULL unless there is more to do; one block of the heap

    char *candidates; // see task_candidate
    int candidate_count, most_candidates;
    bool starts_rollout; // the next one does
    uint64_t pickups[PICKUP_WORDS];
    int64_t nodes;

    // A hill climb's best try.
    double miss;
    Input inputs[MOST_MOVE_TICKS]; // from the task's node to where it came nearest
    int input_count;
} Task;

static inline size_t candidate_size(const SharedState *shared)
{
    return offsetof(Candidate, node) + shared->tree.node_size;
}

static inline Candidate *task_candidate(const Task *task, int index)
{
    return (Candidate *)(task->candidates + (size_t)index * candidate_size(task->shared));
}

static inline const Node *task_node(const Task *task)
{
    return node_at(&task->shared->tree, task->node);
}

// Tries every input that matters from the node, each for as long as it leads somewhere new.
void task_expand(Task *task);
void task_wait(Task *task);

// Changes a near miss at random, and keeps what comes nearer. That can take many milliseconds, so
// it may leave the task `paused`, to be called again.
void task_hill_climb(Task *task);

// Presses buttons at random, which finds what no plan would.
void task_random_walk(Task *task);
