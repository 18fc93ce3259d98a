// Proposes hops from floor to floor, for windows of one width. Any such window holds one of each
// `width`th tick, so it changes its input little more often than that, one finger at a time, and
// routes with the fewest changes come first. It goes on from a new floor only once a hop to it has
// been accepted. So it spreads through the level by forgiving hops alone.
#pragma once

#include "branch_queue.h"
#include "branch_tree.h"
#include "floors.h"
#include "search/distance_field.h"

// What stays the same from width to width.
typedef struct {
    DistanceField field; // empty with no Guide
    HashSet changes;     // to the world, that the known route makes; no others are explored
} Bearings;

typedef struct {
    Stepper *stepper; // NULL unless it is under way
    const Bearings *bearings;
    int stride;      // in ticks
    int settling;    // a hop ends once the player has stayed on a new floor for so many ticks
    int haste;       // for so many ticks after a landing, how late that was may matter
    double cell_px;  // states this near are taken to be the same
    int64_t news_at; // the stepper's steps when it last got somewhere new

    BranchTree tree;
    BranchQueue queue;
    Floors floors;
    HashSet seen; // keys of each kind below
} HopSearch;

typedef enum { SEEN_STATE, SEEN_WAIT, SEEN_STYLE, SEEN_FLOORS, SEEN_BLAME, SEEN_BAN } SeenKind;

// The last hop of a route: to a floor that is not yet won, or to the goal.
typedef struct {
    int32_t branch;
    int floor; // or GOAL
} Hop;

// It starts from the stepper's state. After the game's first tick, that is with `held` down.
void hop_search_begin(HopSearch *search, Stepper *stepper, Input held, const Bearings *bearings,
                      int width, double stride_share);
void hop_search_free(HopSearch *search);

// Does a little work, and is false if there is none left. `hop.branch` is -1 unless it found one.
bool hop_search_go_on(HopSearch *search, Hop *hop);
void hop_search_accept(HopSearch *search, Hop hop);

// Notes that the change at a tick of the hop had no window. After a few such, only the simplest
// routes that make that change are tried.
void hop_search_blame(HopSearch *search, Hop hop, int32_t tick);

// Notes that the hop was costly to rule out, so that fewer of its style are proposed.
void hop_search_discourage(HopSearch *search, Hop hop);

static inline uint64_t seen_key(SeenKind kind, uint64_t key)
{
    return hash_mix(hash_mix(0, kind), key);
}

// True the first time that it is asked about a key.
static inline bool hop_search_is_new(HopSearch *search, SeenKind kind, uint64_t key)
{
    return hash_set_add(&search->seen, seen_key(kind, key), &search->stepper->budget);
}
