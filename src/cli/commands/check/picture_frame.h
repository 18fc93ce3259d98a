// Which part of a level its map shows, and how large.
#pragma once

#include "level_report.h"

// What is in the level, with the air that the player gets to above it, and no empty space beyond.
Box picture_frame(const LevelReport *level, const Vec *route, int count);

// Pixels of the page for each of the level's. A small level is enlarged to about `least_width`, and
// one with large tiles is reduced, so that the text is of a size with it.
double picture_scale(const Level *level, Box frame, double least_width);
