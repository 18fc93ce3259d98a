// The graph that slack is measured on. All of it comes from running the real step: explore.c grows
// it, widest_path.c finds its most forgiving path, and refine.c tries more presses along that.
//
//   A node is a state of the player. States that are nearly the same share one.
//   A trajectory is what follows from a node when plain inputs are held until something happens.
//   An opportunity is an unbroken run of a trajectory's ticks in which one press is on offer.
//
// A trajectory leads to a node at its end, and to one for each tick of each of its opportunities.
#pragma once

#include "array.h"
#include "hangtime/mover_timeline.h"
#include "hangtime/moves.h"
#include "hash_set.h"
#include "things/coin.h"

#include <limits.h>
#include <stdatomic.h>

// The first two nodes. The rest have a state.
enum { NODE_LOST, NODE_GOAL, NODE_START };

// In place of a node, for a press that has not been made. A wanted one is about to be.
enum { UNTRIED = -1, WANTED = -2 };

// Slack is counted in ticks. 0 is no path on, and this is a path that needs no timing.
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
} GraphState;

// Ticks `first` to `last` of an opportunity, both included.
typedef struct {
    int opportunity, first, last;
} PressWindow;

typedef struct {
    GraphState state;
    int first_trajectory, trajectory_count;
    int first_edge; // or -1
} GraphNode;

// An edge of the graph. Those that lead to one node are a list.
typedef struct {
    int from, to, next;
} GraphEdge;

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

// The inputs of a trajectory. Times are in ticks, and 0 is never.
typedef struct {
    Gait gait;
    int steer, later_steer; // along the floor, or the ladder
    int delay;              // of standing still first
    int turn, release;      // when `later_steer` takes over, and when jump is let go
    int duration;
} InputPlan;

typedef struct {
    InputPlan plan;
    int node, end;
    int first_opportunity, opportunity_count;
} Trajectory;

typedef struct {
    Move press;
    int trajectory;
    int start, ticks;
    int early_ticks;    // by which the first press can come sooner, and be remembered
    int covering_ticks; // a window of this many from the start needs no timing; or 0
    int stride;         // the ticks between two of its outcomes; its last tick has one too
    int first_outcome;
} Opportunity;

// How closely one attempt looks.
typedef struct {
    double coarseness;  // 1 is the finest
    bool stomps;        // whether there are walkers to land on
    bool steers_freely; // whether every flight may change its steering at many moments
} GraphDetail;

typedef struct {
    const Level *level;
    const Tuning *tuning;
    GraphDetail detail;
    Budget budget;
    int64_t steps_left;
    const atomic_bool *cancel;

    bool bends;         // whether the level has a law that needs the button
    const Law *laws[2]; // the last that were looked up: one that is always on, and a bent one
    Tuning under_laws;  // and the tuning that they give

    Timeline timeline;
    Coins coins; // the step needs somewhere to put them
    Box track_ranges[MAX_PLATFORMS];

    GraphNode *nodes;
    GraphEdge *edges;
    Trajectory *trajectories;
    Opportunity *opportunities;
    int *outcomes; // the nodes that the presses of each opportunity lead to
    int node_count, edge_count, trajectory_count, opportunity_count, outcome_count;
    HashSet keys;   // numbered in the order of their nodes
    int edges_seen; // by widest_paths_find
    int explored;   // the nodes before this have their trajectories
} SlackGraph;

void graph_start(SlackGraph *graph, const Level *level, const Tuning *tuning, GraphDetail detail);
void graph_free(SlackGraph *graph);

static inline bool graph_cancelled(const SlackGraph *graph)
{
    return graph->cancel && atomic_load(graph->cancel);
}

// Whether the work must end: for want of steps or of memory, or because it was cancelled.
bool graph_stopped(const SlackGraph *graph);

// The tuning that a player is under. It is good until the next call.
const Tuning *graph_tuning_of(SlackGraph *graph, const Player *player);

// Notes that one of the trajectories of `from` leads to `to`.
void graph_add_edge(SlackGraph *graph, int from, int to);

// Gives an opportunity an outcome for every tick. Most never need that. Earlier outcomes may move.
bool graph_fill_out(SlackGraph *graph, Opportunity *opportunity);

static inline int *graph_outcomes(const SlackGraph *graph, const Opportunity *opportunity)
{
    return graph->outcomes + opportunity->first_outcome;
}

static inline int opportunity_outcome_count(const Opportunity *opportunity)
{
    return (opportunity->ticks + opportunity->stride - 2) / opportunity->stride + 1;
}

static inline int opportunity_tick_of(const Opportunity *opportunity, int outcome)
{
    return outcome * opportunity->stride < opportunity->ticks ? outcome * opportunity->stride
                                                              : opportunity->ticks - 1;
}

// The first outcome that is on or after a tick.
static inline int opportunity_outcome_from(const Opportunity *opportunity, int tick)
{
    return (tick + opportunity->stride - 1) / opportunity->stride;
}

// The node that a press on a tick leads to, or UNTRIED or WANTED.
static inline int graph_outcome(const SlackGraph *graph, const Opportunity *opportunity, int tick)
{
    int outcome = opportunity_outcome_from(opportunity, tick);
    return opportunity_tick_of(opportunity, outcome) == tick
               ? graph_outcomes(graph, opportunity)[outcome]
               : UNTRIED;
}

// At least one.
static inline int graph_ticks(const SlackGraph *graph, double seconds)
{
    return (int)max_of(tuning_ticks(graph->tuning, seconds), 1);
}
