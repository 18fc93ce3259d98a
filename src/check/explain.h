// Why a level cannot be beaten, and what would mend it.
#pragma once

#include "blocked.h"

enum { MOST_KEY_FIXES = 4 };

// A route was found, and replayed, with just this key changed.
typedef struct {
    const TuningKey *key;
    double value;
} KeyFix;

typedef struct {
    Blocked blocked;
    KeyFix fixes[MOST_KEY_FIXES]; // the smallest change first
    int fix_count;
} Explanation;

// Searches as search_level does. If that finds no route, it also fills in `explanation`.
SearchResult explain_level(Explanation *explanation, const Level *level, const Tuning *tuning,
                           const Script *hint, SearchLimits limits);

// The nearest value of one key, to within 1 %, at which a level that has no route gets one. Gives
// that route too, unless `route` is NULL. False if there is none within a factor of three.
bool fix_find(KeyFix *fix, Script *route, const Level *level, const Tuning *tuning,
              const TuningKey *key, SearchLimits limits);

// The values of one key round today's at which a route is found, to within 1 %. An open end is
// infinite. The level must be beatable as it is, and the key a number.
typedef struct {
    double least, most;
} Margin;

// Where a player of another size would start, which only the map can say. With no function, the
// spawn stays put.
typedef struct {
    Vec (*spawn_under)(const void *map, const Tuning *tuning);
    const void *map;
} Spawner;

Margin margin_find(const Level *level, Spawner spawner, const Tuning *tuning, const TuningKey *key,
                   SearchLimits limits);

// The tile, as an editor counts them, that the feet of a player with this centre are in. On the
// line between two, that is the one that it stands on.
Vec tile_of_place(Vec centre, Direction down, const Level *level, const Tuning *tuning);
