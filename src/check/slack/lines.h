// Adding a line to the graph, and making its presses.
#pragma once

#include "trip.h"

// What was seen along a line that suggests others.
enum { MOST_LEDGES = 3 };
typedef struct {
    State end;
    int ticks;
    int apex;                             // the tick on which a rise ended, or 0
    int ledges[MOST_LEDGES], ledge_count; // the ticks on which a new floor came below
    double cycle_seconds;                 // of the movers that a run passed
} Sights;

// A node's lines must be added one after another. Only some of the presses are made.
Sights lines_add(Graph *graph, int node, Plan plan);

// Makes each of a line's presses that is WANTED, and keeps its state exact.
void lines_press(Graph *graph, int line);
