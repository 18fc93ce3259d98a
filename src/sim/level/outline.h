// Terrain of any shape, as straight edges. A slope is just an edge that is neither level nor
// upright.
#pragma once

#include "sweep.h"

typedef struct {
    Vec from, to;
    Vec normal;    // of length 1, toward the side from which it blocks
    unsigned flag; // TILE_SOLID, TILE_HAZARD, or one of the one-way flags
} Edge;

// A polygon or a line, as a run of the level's edges.
typedef struct {
    int first_edge, edge_count;
    unsigned flag;
    bool closed;
} Outline;

// What a moving box meets first.
typedef struct {
    double room; // how far it can move
    Vec normal;  // of the surface. It points straight back, unless a corner of the box met a slope.
    const Edge *edge; // if it met one
} Contact;

// Makes `nearest` the contact with `edge`, if that comes sooner. The edge must not face away.
void edge_meet(const Edge *edge, const Box *box, Axis axis, int sign, Contact *nearest);

// Whether a moving box crosses an edge, and does not merely touch it.
bool edge_crosses(const Edge *edge, Sweep sweep);

// Whether a moving box crosses an outline, or is inside it.
bool outline_overlaps(const Outline *outline, const Edge *edges, Sweep sweep);
