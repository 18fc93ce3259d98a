// Where a point can be among obstacles, cut into convex cells by upright lines: a trapezoidal
// decomposition. It is exact, so it finds an opening of any width, on the tile grid or off it.
#pragma once

#include "budget.h"
#include "geometry.h"

// The top or the bottom of an obstacle, or a level gate. It is never upright.
typedef struct {
    double left, right;
    double y, slope; // at `left`
    int deeper;      // 1 if an obstacle begins under it, -1 if one ends, and 0 for a gate
    int stops;       // of a gate: 1 if it stops a move down, and -1 a move up
} Border;

// An upright gate.
typedef struct {
    double x, top, bottom;
    int stops; // 1 if it stops a move to the right, and -1 a move to the left
} Gate;

typedef struct {
    double left, right;
    int top, bottom; // borders
    int first_link;  // or -1
    int older_neighbours;
} FreeCell;

// A way from one cell into another.
typedef struct {
    int to;
    int next; // link from the same cell, or -1
    Vec at;   // on the side that they share
} CellLink;

// Set the first two, add the obstacles, and cut it. It is whole only if the budget is not spent.
typedef struct {
    Box extent; // all beyond is blocked
    Budget budget;

    Border *borders;
    Gate *gates;
    FreeCell *cells;
    CellLink *links;
    int border_count, gate_count, cell_count, link_count;
} FreeSpace;

void free_space_block(FreeSpace *space, Box box);

// Blocks all that a box covers as its centre slides from one point to another.
void free_space_block_line(FreeSpace *space, Vec from, Vec to, Vec half);

// Adds a gate: a line that stops a move in one direction only. `line` has no depth that way.
void free_space_add_gate(FreeSpace *space, Box line, Direction stops);

void free_space_cut(FreeSpace *space);
void free_space_free(FreeSpace *space);

// Whether a cell and a box have a point in common.
bool free_cell_meets(const FreeSpace *space, int cell, Box box);
