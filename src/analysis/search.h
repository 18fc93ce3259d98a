// Looks for a way from spawn to goal, by playing the level through the real update step.
// docs/check.md says how, and what its verdicts are worth.
#pragma once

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
} SearchLimits;

typedef struct {
    Verdict verdict;
    bool out_of_memory; // and not of nodes
    bool by_hint;       // beatable with no search
    int64_t nodes;
    Script route; // if beatable
    Field field;  // its visits are the area reached; empty if no search was needed
    Vec closest;  // the player's centre where it came nearest to the goal
} Finding;

// `hint`, if not NULL, is a route to try first. The level must have a goal.
Finding search_level(const Level *level, const Tuning *tuning, const Script *hint,
                     SearchLimits limits);
void finding_free(Finding *finding);

// The player's centre along a route, at most `room` points evenly spread. Returns how many.
int route_points(const Level *level, const Tuning *tuning, const Script *route, Vec *points,
                 int room);
