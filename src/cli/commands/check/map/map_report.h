// The checker's report on a map of ours, as a LevelReport.
#pragma once

#include "../level_report.h"

LevelId map_id(const LevelFile *file);

// Whether a route was found with no search, because it was saved.
bool map_is_beaten_by_saved_route(const Report *report);

// Once the checker has answered. It works out the changes, if they are not NULL, and what a map
// needs if it `is_drawn`; either may take more searches.
LevelReport map_report(const Report *report, const LevelFile *file, Changes *changes, bool is_drawn,
                       bool is_recorded);
