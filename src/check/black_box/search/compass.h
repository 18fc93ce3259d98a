// How far it is from a point to the nearest of some targets. With the game's shapes that is by way
// of open space, and cheapest near a floor. Without them it is as the crow flies.
#pragma once

#include "ledges.h"

typedef struct Compass Compass;

// The search's unit of length: a tile, unless the player is of a very different size.
double game_unit_px(const GameInfo *info);

Compass *compass_new(const GameInfo *info);
void compass_free(Compass *compass);

// Targets are where the player's middle should get to. With none, farther from `start` is nearer.
void compass_aim(Compass *compass, const Vec *targets, int count, Vec start);

double compass_distance(const Compass *compass, Vec feet); // in units

// -1 if the way is to the left, 1 if it is to the right, or else 0.
int compass_side(const Compass *compass, Vec feet);

// Whether the shapes show that one who stands here is about to walk into a hazard, or off a ledge
// with no floor under it. `ahead` is how far they will go, in px, with a sign.
bool compass_is_brink(const Compass *compass, Vec feet, double ahead);

// Whether the shapes leave no way from the feet to any target but through a solid.
bool compass_is_walled(const Compass *compass, Vec feet);

// Whether no solid lies between two points of one row or column.
bool compass_is_clear(const Compass *compass, Vec from, Vec to);

const ShapeLedges *compass_ledges(const Compass *compass);
int compass_ledge_at(const Compass *compass, Vec feet); // or -1

// Whether the point is so far outside of the shapes that there is nothing more to find.
bool compass_is_off_map(const Compass *compass, Vec feet);
