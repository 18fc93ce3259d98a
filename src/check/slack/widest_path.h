// The most forgiving path to the goal from every node: the widest path, where width is slack.
//
// The slack of a trajectory's end is that of the node there. The slack of a window is its length,
// or that of the worst node that a press in it leads to, if that is less. A node has the best of
// them all.
#pragma once

#include "graph.h"

typedef struct {
    int slack;          // in ticks
    int trajectory;     // to follow
    PressWindow window; // in which to press; to follow it to its end, an opportunity of -1
    int hope;           // while the node is in the queue, the slack that it may get
} WidestPath;

// One for each node, in memory of their own.
typedef struct {
    WidestPath *items;
    int count;
    Budget budget;
} WidestPaths;

// Gives each node a path, which is its best if that has more slack than the start's. Following them
// never goes round in a circle. False if there is no room. Unless it starts `afresh`, paths can
// only get better: that is quick, but misses a window that has been found to be broken since.
bool widest_paths_find(SlackGraph *graph, WidestPaths *paths, bool afresh);

// The node that a node's path leads to. Of a window's, it is one with the least slack.
int widest_path_next(const SlackGraph *graph, const WidestPath *paths, int node);

// A window's own slack.
int window_ticks(const Opportunity *opportunity, PressWindow window);

// Moves `window` on to the next in which every press tried leads to more slack than `floor`, and
// returns the least that any leads to; or 0 if there is no such window. An untried press between
// two good ones is taken to be good.
int window_next(const SlackGraph *graph, const WidestPath *paths, int floor, PressWindow *window);

// The tick of a window's opportunity that is nearest to its middle, of those that were tried.
int window_middle(const SlackGraph *graph, PressWindow window);
