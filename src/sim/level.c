#include "level.h"

#include "heap.h"
#include "platform.h"

#include <math.h>
#include <stdlib.h>

Level level_new(Vec top_left, Vec tile_size, int columns, int rows)
{
    return (Level){
        .bounds = box_at(top_left.x, top_left.y, columns * tile_size.x, rows * tile_size.y),
        .ground_y = INFINITY,
        .grid = tile_grid_new(top_left, tile_size, columns, rows),
    };
}

Level level_flat(void)
{
    Level level = level_new(vec(0, 0), vec(16, 16), 0, 0);
    level.bounds = (Box){vec(-INFINITY, -INFINITY), vec(INFINITY, INFINITY)};
    level.ground_y = 0;
    return level;
}

void level_add_spring(Level *level, Box box, Spring spring)
{
    int count = level->sets[BOXES_SPRING].count;
    *APPEND(level->springs, count) = spring;
    box_set_add(&level->sets[BOXES_SPRING], box);
}

void level_add_zone(Level *level, Box box, Direction direction)
{
    int count = level->sets[BOXES_ZONE].count;
    *APPEND(level->zones, count) = direction;
    box_set_add(&level->sets[BOXES_ZONE], box);
}

void level_add_route(Level *level, Route route, const Vec *points, int point_count, bool loop)
{
    route.points = NULL;
    route.point_count = 0;
    route.turn_point = loop ? 0 : point_count - 1;
    for (int i = 0; i < point_count; i++) {
        *APPEND(route.points, route.point_count) = points[i];
    }
    for (int i = loop ? 0 : point_count - 2; i >= 0; i--) {
        *APPEND(route.points, route.point_count) = points[i];
    }
    *APPEND(level->routes, level->route_count) = route;
}

void level_finish(Level *level)
{
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        box_set_index(&level->sets[kind]);
    }
    for (int i = 0; i < level->route_count; i++) {
        level->routes[i].cycle_seconds = route_cycle_seconds(&level->routes[i]);
    }
}

void level_free(Level *level)
{
    tile_grid_free(&level->grid);
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        box_set_free(&level->sets[kind]);
    }
    for (int i = 0; i < level->route_count; i++) {
        free(level->routes[i].points);
    }
    free(level->springs);
    free(level->zones);
    free(level->routes);
    free(level->walkers);
    free(level->balls);
    *level = (Level){0};
}
