// Spikes and the like. They are a little smaller than they look, because a death that looked like
// a near miss feels unfair.
#pragma once

#include "step_context.h"
#include "sweep.h"

// The part of a hazard that hurts.
Box hazard_hurting_box(Box hazard, Vec player_size);

// A quick test: false if there is none in `area`.
bool hazards_near(const Level *level, Box area);
bool hazards_hurt(const Level *level, Sweep sweep, Vec player_size);

// Whether a box rests on a floor or a wall, in direction `toward`, only where a hazard stands on
// it. What a hazard gives way by forgives a graze, and is no place to stand or to kick from.
bool hazards_cover_foothold(Box box, Direction toward, const StepContext *context);
