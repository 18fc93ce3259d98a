// What our own model tells of its tiles, checkpoints and creatures, for the questions in reach/.
#pragma once

#include "level/level.h"
#include "reach/reach_guide.h"

extern const ReachGuide LEVEL_REACH_GUIDE;

// A point in the tile that names where a player is: the one that its feet are in, and on the line
// between two, the one that it stands on.
Vec point_under_feet(const Level *level, Vec centre, Vec half, Direction down);
