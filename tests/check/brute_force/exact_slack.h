// The two figures between which a level's slack lies, exactly, from the graph of all its states.
//
// A route is a list of changes of the held buttons. What is held at the first tick is free, and
// each later change has a window: a run of ticks, after the change before it, that includes its
// own.
#pragma once

#include "state_graph.h"
#include "timed_route.h"

typedef enum {
    // The lower figure is the value of a game. The player names the next change and its window, an
    // opponent picks the tick, and so on to the goal.
    OPPONENT_PICKS,
    // The upper figure is the narrowest window of the best route. From the other ticks of a window
    // the goal need only be within reach, by play of any precision.
    PLAYER_PICKS
} Picker;

// `untimed` is the width, in ticks, at which a window needs no timing.
TimedRoute exact_slack(const StateGraph *graph, Picker picker, int untimed);
