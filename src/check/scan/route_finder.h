// Looks for a route through one level under one tuning, a slice at a time. It first replays the
// hints, which are routes that worked under other tunings, and then it searches.
#pragma once

#include "hangtime/all_coins/tour.h"
#include "playback.h"

// A level in memory. Where the player starts can depend on its size, and only a map can say how.
typedef struct {
    const Level *level;
    // False if the player has no room. With no function, the spawn stays where the level has it.
    bool (*place_spawn)(const void *map, const Tuning *tuning, Vec *spawn);
    const void *map;
} CheckedLevel;

// Gives a copy that shares the level's arrays. False if the player has no room to start, or if no
// tuning file could state this tuning.
bool checked_level_under(CheckedLevel checked, const Tuning *tuning, Level *level);

enum { MOST_HINTS = 6 };

// Fill in the first group. It must not be moved while it is under way.
typedef struct {
    CheckedLevel checked;
    Tuning tuning;
    SearchLimits limits;
    RouteTrace trace; // for the search to follow; borrowed, and may be empty
    bool hints_only;
    bool hints_may_die; // and go on from a checkpoint, as a person's run does

    Script hints[MOST_HINTS]; // borrowed
    int hint_count, hints_tried;
    bool begun;
    Level level;
    Playback playback;
    Search *search; // NULL unless it came to that
    Tour *tour;     // in its place, if the level needs all its coins
    SearchResult result;
} RouteFinder;

// Hints are tried only where the law is free, since a replay cannot keep to any other use of it.
void route_finder_add_hint(RouteFinder *finder, const Script *route);

// False once there is a verdict.
bool route_finder_go_on(RouteFinder *finder);

// May be called at any point. The result is the caller's.
SearchResult route_finder_end(RouteFinder *finder);
