// One walk over all the fixed shapes of a level, for whatever pictures it. The step does not use
// it.
#pragma once

#include "level.h"

// A tile, a box or an outline.
typedef struct {
    BoxKind kind;  // for a tile, the kind of box that acts in the same way
    unsigned tile; // the one TILE_ flag that it acts as; 0 if it is not terrain
    Box box;

    // Only of BOXES_OUTLINE.
    const Edge *edges;
    int edge_count;
    bool closed;
} LevelShape;

typedef struct {
    Box area;         // what does not reach into it is left out
    bool joins_tiles; // like tiles side by side are one shape, where that looks the same
    void (*visit)(const LevelShape *shape, void *context);
    void *context;
} ShapeVisitor;

// Visits each shape once, from back to front: zones and laws, terrain, and then things to touch.
// The level must be finished.
void level_visit_shapes(const Level *level, ShapeVisitor visitor);
