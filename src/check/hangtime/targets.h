// What there is to reach in a level: every spot to stand on, and the things that lead further.
#pragma once

#include "scale.h"
#include "search/guide.h"

// What is walled off from the spawn is left out.
void targets_list(Targets *targets, const Level *level, const Tuning *tuning,
                  const DistanceField *field, const LevelScale *scale, bool with_coins,
                  Budget *budget);

// Where the player's centre would have to be at some time.
Box target_box_at(const Target *target, double seconds, const Level *level,
                  const LevelScale *scale);

// The place under `centre`, widened to its true ends within `reach` px. False if there is none.
bool target_at_place(Target *target, Vec centre, double reach, const Level *level,
                     const Tuning *tuning, const LevelScale *scale);
