// Looks for a way from spawn to goal, by playing the level through the real update step.
// docs/check.md says how, and what its verdicts are worth.
#pragma once

#include "player/choices.h"
#include "script.h"
#include "search/field.h"
#include "world.h"

#include <stdatomic.h>

typedef enum {
    VERDICT_BEATABLE,
    VERDICT_NOT_FOUND,
    VERDICT_OUT_OF_BUDGET,
    VERDICT_CANCELLED
} Verdict;

extern const char *const VERDICT_NAMES[];

enum { SEARCH_DEFAULT_NODES = 6000000, SEARCH_DEFAULT_MIB = 512 };

typedef struct {
    int64_t most_nodes; // a node is one state stepped to and compared with those seen
    size_t most_bytes;
    const atomic_bool *cancel;   // may be NULL
    atomic_int_least64_t *tally; // of nodes, for another thread to watch; may be NULL
    int threads;                 // 0 is 1. What is found does not depend on it.
    int64_t most_idle_nodes;     // with no new place found; 0 is no limit
    LawUse law;
    double deadline; // by system_seconds; 0 is none
} SearchLimits;

typedef struct {
    Verdict verdict;
    bool out_of_memory, out_of_time; // and not of nodes
    bool by_hint;                    // beatable with no search
    bool leaves_top;                 // the route goes over the top of the map
    int64_t nodes;
    int64_t progress_nodes; // of those, the ones spent before it last stood somewhere new
    Script route;           // if beatable
    Field field;            // its visits are the area reached; empty if no search was needed
    Vec closest;            // the player's centre where it came nearest to the goal
} SearchResult;

// `hint`, if not NULL, is a route to try first. The level must have a goal. A hint is
// tried only if the law is free.
SearchResult search_level(const Level *level, const Tuning *tuning, const Script *hint,
                          SearchLimits limits);
void search_result_free(SearchResult *finding);

// The same a millisecond or so at a time, for a caller with no thread to spare. The level and the
// tuning must outlast it.
typedef struct Search Search;
Search *search_begin(const Level *level, const Tuning *tuning, SearchLimits limits);
bool search_go_on(Search *search);                // false once there is a verdict
SearchResult search_so_far(const Search *search); // with no route and no field
SearchResult search_end(Search *search);

// Plays a route from the start through world_step itself, which is the only way to `beatable`.
// If it gets to the goal, `finding` gets that verdict, and a copy of the route up to there.
bool route_accept(SearchResult *finding, const Level *level, const Tuning *tuning,
                  const Script *route);

// The player's centre along a route, at most `room` points evenly spread. Returns how many.
int route_points(const Level *level, const Tuning *tuning, const Script *route, Vec *points,
                 int room);
