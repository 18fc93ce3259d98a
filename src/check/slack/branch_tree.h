// The routes that a HopSearch has tried, as a tree. Most branches are never gone on from, so few
// have a saved state. The rest are played again from the nearest that has.
#pragma once

#include "script.h"
#include "stepper.h"

enum { NOWHERE = -2, GOAL = -1 }; // in place of a floor

enum { CALM, IN_HASTE, BY_A_WALL }; // the `flight` of a player on a floor that is won

// A point on a route at which the input may change.
typedef struct {
    int32_t parent; // or -1
    int32_t tick;
    int32_t slot;            // of its saved state; or -1
    int32_t floor;           // the last won one that the player stood on
    int32_t bound_for;       // the new floor that it gets to even with no more changes; or NOWHERE
    int32_t calm_at;         // the tick until which a late landing may leave it short of time
    uint32_t style;          // a hash of the changes since that floor
    uint32_t origin;         // a hash of how it left that floor
    uint32_t flight;         // the same, since the player last touched something
    uint32_t area, distance; // see BranchQueue
    Input held;              // all the way from the parent
    uint8_t cost;            // of the changes since the player last ran or stood steadily
    uint8_t air_changes;     // since the player last touched something
    bool is_wanted : 1;      // it is to be tried, and has not been yet
    bool is_in_air : 1;
    bool has_rested : 1;   // since it last landed
    bool is_timed : 1;     // something that moves has been near, since it last landed
    bool is_unsettled : 1; // on a floor that is not won
    bool is_landing : 1, wins : 1;
    bool is_accepted : 1; // as the end of a hop
} Branch;

// Start it zeroed, but for the stepper.
typedef struct {
    Stepper *stepper;
    Branch *branches;
    size_t count, most_count; // the last may be dropped by lowering the count
    char *states;
    size_t state_count;
} BranchTree;

// Adds a branch at the stepper's tick, and returns it. The budget is spent if there was no room.
int32_t branch_tree_add(BranchTree *tree, Branch branch);
void branch_tree_free(BranchTree *tree);

// Saves the stepper's state as that of a branch.
void branch_tree_save(BranchTree *tree, int32_t index);

// Puts the stepper in a branch's state, and saves that. The state is good until the next is saved.
Moment branch_tree_load(BranchTree *tree, int32_t index);

// The branch that is so many landings before another, or else the root.
int32_t branch_tree_landing(const BranchTree *tree, int32_t index, int landings);

// Adds the inputs from one branch to a later one.
void branch_tree_add_route(const BranchTree *tree, int32_t from, int32_t to, Script *route);
