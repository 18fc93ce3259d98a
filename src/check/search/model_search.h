// Looks for inputs that win a game, of which it knows only a Model.
//
// It grows a tree of states (tree.h), in rounds. schedule.c chooses a round's tasks. Threads do
// them without changing the search: expand.c tries every input from a node, hill_climb.c improves a
// near miss, and random_walk.c tries its luck. merge.c then keeps the states that are new.
// What a climb aims at is chosen by near_misses.c, frontier.c or retrace.c.
#pragma once

#include "distance_field.h"
#include "model.h"
#include "route_trace.h"
#include "script.h"

#include <stdatomic.h>

typedef enum {
    VERDICT_BEATABLE,
    VERDICT_NOT_FOUND,
    VERDICT_OUT_OF_BUDGET,
    VERDICT_CANCELLED,
    VERDICT_NOT_DETERMINISTIC // only a black box can be
} Verdict;

extern const char *const VERDICT_NAMES[];

enum { SEARCH_DEFAULT_NODES = 6000000, SEARCH_DEFAULT_MIB = 512 };

typedef struct {
    int64_t most_nodes; // a node is one state stepped to and compared with those seen
    size_t most_bytes;
    const atomic_bool *cancel;   // may be NULL
    atomic_int_least64_t *tally; // of nodes, for another thread to watch; may be NULL
    int threads;                 // 0 is 1. What is found does not depend on it.
    LawUse law;
    int64_t most_idle_nodes; // with no new place found; 0 is no limit
    double deadline;         // by system_seconds; 0 is none
    bool keeps_trace;
} SearchLimits;

// By the best route that was found; by some other route only; or by none.
typedef enum { PICKUP_TAKEN, PICKUP_LEFT, PICKUP_UNREACHED } PickupFate;

typedef struct {
    Verdict verdict;
    bool out_of_memory, out_of_time; // and not of nodes
    bool by_hint;                    // beatable with no search
    bool leaves_top;                 // the route goes outside the level, over its top
    int64_t nodes;
    int64_t progress_nodes; // of those, the ones spent before it last stood somewhere new
    Script route;           // if beatable
    RouteTrace trace;       // of that, if the limits ask for it
    DistanceField field;    // its visits are the area reached; empty with no search, or no Guide
    Vec closest;            // the player's centre where it came nearest to the goal
    uint8_t *pickups; // a PickupFate for each, if all were needed and there is no route; or NULL
} SearchResult;

// A search goes on a millisecond or so at a time, so that its caller needs no thread to spare. A
// route is replayed in a new game before it is called `beatable`.
typedef struct Search Search;
Search *search_begin_model(Model *model, SearchLimits limits);
bool search_go_on(Search *search); // false once there is a verdict
SearchResult search_end(Search *search);
void search_result_free(SearchResult *result);

// Lends a search that has just begun the trace of a game much like its own. Wherever it cannot get
// on, it tries what was done there. It needs a Guide.
void search_follow(Search *search, RouteTrace trace);

// What it has found so far, with no route and no field.
SearchResult search_so_far(const Search *search);

// A search may start from any number of saved states, in place of a reset, and list the model's
// milestones, in place of a verdict. Its routes are the caller's to replay. More starts can be
// added whenever a milestone has just been given.
Search *search_begin_from_states(Model *model, SearchLimits limits);
void search_add_start(Search *search, const void *state, int32_t tick, Input held);

// The state at the next milestone, or NULL if there is none for now; and the way to that one.
const void *search_next_milestone(Search *search);
Script search_milestone_route(const Search *search);
