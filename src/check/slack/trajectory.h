// A trajectory is what happens from one moment on while the same buttons stay down. It is played
// only as far as it is asked about.
#pragma once

#include "hash_set.h"
#include "stepper.h"

// How far a trajectory is worth playing.
typedef struct {
    const HashSet *finish; // places that count as the goal, or NULL...
    int settling;          // ...once the player has stood for so many ticks
    int ticks;

    // A player who stops is watched for `rest` more ticks, but for `least_ticks` in all. One who
    // may wait is also watched for as long as what moves nearby takes to come round.
    int rest, least_ticks;
    bool may_wait;
} TrajectoryBounds;

// Ticks count from the trajectory's start. The player is alive at each, from 0 to `length`.
typedef struct {
    Stepper *stepper;
    TrajectoryBounds bounds;
    int32_t start_tick;
    Input held;

    int length;
    int limit;   // on the length, by the bounds and the stops so far
    int stayed;  // ticks for which the player has stood or climbed
    int stopped; // the tick since which it has been still; or -1
    int stops;
    bool has_waited;
    bool is_over; // it can grow no longer
    bool wins;    // in the tick after its last

    int room;       // in ticks; it and what follows are kept from one trajectory to the next
    Vec *positions; // at each tick
    uint8_t *marks; // for a WindowScan
    char *states;   // at the end so far, and at every few ticks
} Trajectory;

// The trajectory must be zeroed before its first use, and the stepper must be at the start.
void trajectory_begin(Trajectory *trajectory, Stepper *stepper, Moment start,
                      TrajectoryBounds bounds);
void trajectory_free(Trajectory *trajectory);

// Plays on as far as a tick. False if the trajectory is over before that.
bool trajectory_reach(Trajectory *trajectory, int tick);

// Plays on until the player has stopped. False if it never does.
bool trajectory_reach_stop(Trajectory *trajectory);

// Puts the stepper at a tick that has been reached.
void trajectory_seek(const Trajectory *trajectory, int tick);

// Whether a change at a tick that has been reached is a tap that comes to nothing, such as jump in
// mid-air. It does no harm, but it is a miss: the player would have to press again.
bool trajectory_ignores(Trajectory *trajectory, int tick, Input held);

// The ticks at which the trajectory passes a point.
typedef struct {
    int nearest;     // of those that are equally near, the nearest to the tick asked for
    int first, last; // within `radius`, round that one
    bool is_near;    // at all
} Passage;

Passage trajectory_passage(Trajectory *trajectory, Vec point, int32_t tick, double radius);
