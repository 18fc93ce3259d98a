// Whether two moving boxes meet. Testing where they end would let a fast one pass through, and
// testing the boxes round their whole moves would make a near miss a hit.
#pragma once

#include "geometry.h"

// A box that moves steadily in a straight line.
typedef struct {
    Box box; // at the start
    Vec move;
} Sweep;

// The part of a move between two fractions of it.
static inline Sweep sweep_part(Sweep sweep, double from, double to)
{
    return (Sweep){box_moved(sweep.box, vec_scale(sweep.move, from)),
                   vec_scale(sweep.move, to - from)};
}

// Both moves take the same time.
bool sweeps_meet(Sweep a, Sweep b);
