// The most forgiving way on from every node.
//
// The slack of a line's end is that of the node there. The slack of a window is its length, or that
// of the worst node that a press in it leads to, if that is less. A node has the best of them all.
#pragma once

#include "graph.h"

typedef struct {
    int slack;     // in ticks
    int line;      // to follow
    Window window; // in which to press; its chance is -1 to follow the line to its end
    int hope;      // while the node is on the agenda, the slack that it may get
} Way;

// Gives each node a Way in a pile, which is its best if that has more slack than the start's.
// Following them never goes round in a circle. False if there is
// no room. Ways that are in the pile already can only get better: that is quick, but misses a
// window that has been found to be broken since.
bool ways_find(Graph *graph, Pile *ways, Budget *budget);

// The node that a node's way leads to. Of a window's, it is one with the least slack.
int ways_next(const Graph *graph, const Way *ways, int node);

// A window's own slack.
int window_ticks(const Chance *chance, Window window);

// Moves `window` on to the next in which every press tried leads to more slack than `floor`, and
// returns the least that any leads to; or 0 if there is no such window. An untried press between
// two good ones is taken to be good.
int window_next(const Graph *graph, const Way *ways, int floor, Window *window);

// The tick of a window's chance that is nearest to its middle, of those that were tried.
int window_middle(const Graph *graph, Window window);
