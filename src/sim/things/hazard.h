// Spikes and the like. They are a little smaller than they look, because a death that looked like
// a near miss feels unfair.
#pragma once

#include "level/level.h"

// The part of a hazard that hurts.
Box hazard_hurting_box(Box hazard, double player_size);
bool hazards_touch(const Level *level, Box swept, double player_size);
