// Adding a trajectory to the graph, and making its presses.
#pragma once

#include "plan_rollout.h"

// What was seen along a trajectory that suggests others.
enum { MOST_LEDGES = 3 };
typedef struct {
    GraphState end;
    int ticks;
    int apex;                             // the tick on which a rise ended, or 0
    int ledges[MOST_LEDGES], ledge_count; // the ticks on which a new floor came below
    double cycle_seconds;                 // of the movers that a run passed
} TrajectoryNotes;

// A node's trajectories must be added one after another. Only some of the presses are made.
TrajectoryNotes trajectory_add(SlackGraph *graph, int node, InputPlan plan);

// Makes each of a trajectory's presses that is WANTED, and keeps its state exact.
void trajectory_press(SlackGraph *graph, int trajectory);
