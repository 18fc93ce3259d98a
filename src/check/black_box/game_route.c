#include "game_route.h"

#include <stdlib.h>

void game_route_free(GameRoute *route)
{
    script_free(&route->inputs);
    free(route->waypoints);
    *route = (GameRoute){0};
}

void game_routes_free(GameRoutes *routes)
{
    for (int i = 0; i < routes->count; i++) {
        game_route_free(&routes->items[i]);
    }
    free(routes->items);
    *routes = (GameRoutes){0};
}
