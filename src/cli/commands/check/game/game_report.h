// The checker's report on another game, as a LevelReport.
#pragma once

#include "../level_report.h"

// `changes` are finished already, or NULL. What only a map needs is left out unless it `is_drawn`.
LevelReport game_report(const GameReport *game, LevelId id, Changes *changes, bool is_drawn);

// The player's centre along a path of its feet: at most `room` points, evenly spread. Returns how
// many.
int game_report_centres(const LevelReport *level, const Vec *feet, int count, Vec *centres,
                        int room);
