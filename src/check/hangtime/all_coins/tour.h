// Looks for one route that takes every coin, a slice at a time.
//
// To search over the sets of coins taken would never end. A tour is made of legs, each a search
// from where the last one stopped to the nearest coin that is left. A leg that finds none has shown
// a dead end, and which coins lie outside it. The tour then backs up to before it went in, and
// keeps out until it has those. So a drop with no way back costs a failed leg or two, however many
// coins there are.
#pragma once

#include "search/model_search.h"
#include "world.h"

typedef struct Tour Tour;

// The level must need all its coins, and it and the tuning must outlast the tour. The limits are
// for all its legs together.
Tour *tour_begin(const Level *level, const Tuning *tuning, SearchLimits limits);
bool tour_go_on(Tour *tour); // false once there is a verdict

// May be called at any point. With no route, the result has `pickups`.
SearchResult tour_end(Tour *tour);
