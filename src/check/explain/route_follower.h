// Follows a route that works under a nearby tuning, to learn what it gets to after the last place
// where a failed search has stood.
#pragma once

#include "hangtime/level_model.h"
#include "landmark.h"
#include "search/search_state.h"

typedef struct {
    Landmark landmark;
    bool up_chimney;
    bool is_under_goal; // the route flies over it, but it may be the nearer miss
} Waypoint;

typedef struct {
    Tuning tuning;
    Level level;  // shares the arrays of today's, with the spawn placed for that tuning
    Script route; // borrowed
} WorkingRoute;

// Set the first two.
typedef struct {
    const Search *search;
    const WorkingRoute *working;

    Waypoint *waypoints; // in order; for the caller to free
    int waypoint_count;
    Opening opening; // the tightest on that stretch that today's player would not fit

    bool begun;
    World world;
    bool on_ledge;
    Sides kicked_off; // the walls, since the last waypoint
} RouteFollower;

bool route_follower_go_on(RouteFollower *follower); // false at the route's end

// Works out the rest of a ledge, which is too slow to do for each one on the way.
Landmark waypoint_landmark(const Waypoint *waypoint, const LevelModel *model);
