// Looks for a way from a level's spawn to its goal, by playing it through the real update step.
// docs/check.md says how, and what its verdicts are worth.
#pragma once

#include "search/model_search.h"
#include "world.h"

// The level must have a goal.
SearchResult search_level(const Level *level, const Tuning *tuning, SearchLimits limits);

// Begins the same, for search_go_on and search_end. The level and the tuning must outlast it. A
// level that needs all its coins takes a Tour instead.
Search *search_begin(const Level *level, const Tuning *tuning, SearchLimits limits);

// The player's centre along a route, at most `room` points evenly spread. Returns how many.
int route_points(const Level *level, const Tuning *tuning, const Script *route, Vec *points,
                 int room);
