// Following one line, a tick at a time:
//
//     Trip trip;
//     for (trip_start(&trip, graph, node, plan); !trip.over; trip_step(&trip)) {
#pragma once

#include "graph.h"

typedef struct {
    Graph *graph;
    Plan plan;
    State now;
    int ticks; // since the delay
    bool over;
    State end; // once it is over: where it leads

    State before[2];   // of a walk: one tick ago, and two
    int ground_ticks;  // of a run: how long it was on the ground
    int blocked_ticks; // in a row
    int slide_ticks;   // down a wall
    int hover_ticks;   // in a row
    bool began_sliding;

    // Some lines are followed past their end, only so that a window is not cut in two there.
    bool past_end;
    int end_ticks; // of a flight that is
} Trip;

void trip_start(Trip *trip, Graph *graph, const State *from, Plan plan);
void trip_step(Trip *trip);

// What the plan holds in the next tick.
Input trip_input(const Trip *trip);

// A bit for each Press that the line offers in the next tick.
unsigned trip_offers(const Trip *trip);

// The state after making a press in the next tick.
State trip_press(const Trip *trip, Press press);

// How far the floor is below the player, up to `reach`.
double trip_height(const Trip *trip, double reach);
