// A map of ours as a baseline records it.
#pragma once

#include "baseline.h"
#include "checker/checker.h"

// The start, the goal, the coins and the ledges, with nothing reached yet and no name. They depend
// on the map alone, so that no change to the tuning can look like an edit.
LevelRecord survey_level(const Level *level);

// Fills in the verdict, and what was reached.
void survey_mark_reached(LevelRecord *record, const Report *report);

// The number of the tile of ledge that a place is on, or -1.
int survey_find_place(const LevelRecord *record, const Place *place, const Report *report);
