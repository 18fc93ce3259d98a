// A way through a black box: its inputs, and enough of where they led to tell, after the game has
// changed, where they now go wrong.
#pragma once

#include "black_box.h"
#include "script.h"

typedef struct {
    int32_t tick; // 0 is the start
    Vec feet;
    GameState state;
} Waypoint;

typedef struct {
    Script inputs;
    Waypoint *waypoints; // in order: the start, each take-off and landing, and the end
    int waypoint_count;
} GameRoute;

typedef struct {
    GameRoute *items;
    int count;
} GameRoutes;

void game_route_free(GameRoute *route);
void game_routes_free(GameRoutes *routes);
