// Which way things fall.
#pragma once

#include "level.h"

// The direction of gravity at a point: that of the zone there, else down. Things that stand on
// floors ignore a diagonal zone.
Direction zones_down_at(const Level *level, Vec point, bool diagonals);
