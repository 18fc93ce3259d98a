// The graph that slack is measured on. All of it comes from running the real step.
//
//   A node is a state of the player. States that are nearly the same share one.
//   A line is what follows from a node when plain inputs are held until something happens.
//   A chance is an unbroken run of a line's ticks in which one press is on offer.
//
// A line leads to a node at its end, and to one for each tick of each of its chances.
#pragma once

#include "player/presses.h"
#include "search/timeline.h"
#include "things/coin.h"

#include <limits.h>
#include <stdatomic.h>

// The first two nodes. The rest have a state.
enum { NODE_LOST, NODE_GOAL, NODE_START };

// In place of a node, for a press that has not been made. A wanted one is about to be.
enum { UNTRIED = -1, WANTED = -2 };

// Slack is counted in ticks. 0 is no way on, and this is a way on that needs no timing.
enum { ANY_TIME = INT_MAX };

typedef enum {
    STATE_LANDED,  // on the ground, anywhere and at any speed
    STATE_AT_EDGE, // at rest at the end of a walkable stretch, facing along it
    STATE_AT_WALL, // the same, where the stretch ends in a wall
    STATE_RUNNING, // just after bending a law, or ceasing to, in the middle of a run
    STATE_LEAPING, // just after a jump from the ground, which goes the way the player faces
    STATE_KICKING, // just after any other jump
    STATE_THROWN,  // just off a ledge, a spring or a walker
    STATE_FLYING,  // anywhere else in the air
    STATE_CLIMBING
} StateKind;

typedef struct {
    Player player;
    int32_t tick;
    StateKind kind;
    bool exact; // it shares a node only with states that are all but the same
} State;

// Ticks `first` to `last` of a chance, both included.
typedef struct {
    int chance, first, last;
} Window;

typedef struct {
    State state;
    int first_line, line_count;
    int first_link; // or -1
} Node;

// One of a list of the nodes that lead to a node.
typedef struct {
    int from, to, next;
} Link;

typedef enum {
    GAIT_WALK, // to the end of the stretch, and stop there
    GAIT_RUN,  // along the stretch and off its end
    GAIT_STAND,
    GAIT_WAIT,  // like GAIT_STAND, but only to let time pass
    GAIT_PAUSE, // like GAIT_STAND, but only to bend a law or cease to
    GAIT_FLY,
    GAIT_CLIMB
} Gait;

enum { STEER_STOP = 2 }; // beside -1, 0 and 1: against the motion, until there is none

// The inputs of a line. Times are in ticks, and 0 is never.
typedef struct {
    Gait gait;
    int steer, later_steer; // along the floor, or the ladder
    int delay;              // of standing still first
    int turn, release;      // when `later_steer` takes over, and when jump is let go
    int duration;
} Plan;

typedef struct {
    Plan plan;
    int node, end;
    int first_chance, chance_count;
} Line;

typedef struct {
    Press press;
    int line;
    int start, ticks;
    int early_ticks;    // by which the first press can come sooner, and be remembered
    int covering_ticks; // a window of this many from the start needs no timing; or 0
    int stride;         // the ticks between two of its outcomes; its last tick has one too
    int first_outcome;
} Chance;

// A press that was made along a line.
typedef struct {
    Press press;
    int tick, node;
} Sample;

// How closely one attempt looks.
typedef struct {
    double coarseness; // 1 is the finest
    bool stomps;       // whether there are walkers to land on
    bool nimble;       // whether every flight may change its steering at many moments
} Detail;

typedef struct {
    const Level *level;
    const Tuning *tuning;
    Detail detail;
    Budget budget;
    int64_t steps_left;
    const atomic_bool *cancel;

    bool bends;         // whether the level has a law that needs the button
    const Law *laws[2]; // the last that were looked up: one that is always on, and a bent one
    Tuning under_laws;  // and the tuning that they give

    Timeline timeline;
    Coins coins; // the step needs somewhere to put them
    Box track_ranges[MAX_PLATFORMS];

    Pile nodes, links, lines, chances;
    Pile outcomes;     // of ints: the nodes that the presses of each chance lead to
    Pile samples;      // of the line that is being added
    Pile slots;        // a hash table of the nodes, by key
    size_t links_seen; // by ways_find
    int explored;      // the nodes before this have their lines
} Graph;

void graph_start(Graph *graph, const Level *level, const Tuning *tuning, Detail detail);
void graph_free(Graph *graph);

static inline bool graph_cancelled(const Graph *graph)
{
    return graph->cancel && atomic_load(graph->cancel);
}

// Whether the work must end: for want of steps or of memory, or because it was cancelled.
bool graph_stopped(const Graph *graph);

// The tuning that a player is under. It is good until the next call.
const Tuning *graph_tuning_of(Graph *graph, const Player *player);

// The node of a state, which is added if there is none like it. Earlier nodes may move.
int graph_node_of(Graph *graph, const State *state);

// Notes that one of the lines of `from` leads to `to`.
void graph_link(Graph *graph, int from, int to);

// Gives a chance an outcome for every tick. Most never need that. Earlier outcomes may move.
bool graph_fill_out(Graph *graph, Chance *chance);

static inline Node *graph_node(const Graph *graph, int index)
{
    return (Node *)graph->nodes.items + index;
}

static inline Line *graph_line(const Graph *graph, int index)
{
    return (Line *)graph->lines.items + index;
}

static inline Chance *graph_chance(const Graph *graph, int index)
{
    return (Chance *)graph->chances.items + index;
}

static inline int *graph_outcomes(const Graph *graph, const Chance *chance)
{
    return (int *)graph->outcomes.items + chance->first_outcome;
}

static inline int chance_outcome_count(const Chance *chance)
{
    return (chance->ticks + chance->stride - 2) / chance->stride + 1;
}

static inline int chance_tick_of(const Chance *chance, int outcome)
{
    return outcome * chance->stride < chance->ticks ? outcome * chance->stride : chance->ticks - 1;
}

// The first outcome that is on or after a tick.
static inline int chance_outcome_from(const Chance *chance, int tick)
{
    return (tick + chance->stride - 1) / chance->stride;
}

// The node that a press on a tick leads to, or UNTRIED or WANTED.
static inline int graph_outcome(const Graph *graph, const Chance *chance, int tick)
{
    int outcome = chance_outcome_from(chance, tick);
    return chance_tick_of(chance, outcome) == tick ? graph_outcomes(graph, chance)[outcome]
                                                   : UNTRIED;
}

// At least one.
static inline int graph_ticks(const Graph *graph, double seconds)
{
    return (int)max_of(tuning_ticks(graph->tuning, seconds), 1);
}
