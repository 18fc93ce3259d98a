#include "level.h"

#include "heap.h"
#include "things/track.h"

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

void level_add_track(Level *level, Track track, const Vec *points, int point_count, bool loop)
{
    track.points = NULL;
    track.point_count = 0;
    track.turn_point = loop ? 0 : point_count - 1;
    for (int i = 0; i < point_count; i++) {
        *APPEND(track.points, track.point_count) = points[i];
    }
    for (int i = loop ? 0 : point_count - 2; i >= 0; i--) {
        *APPEND(track.points, track.point_count) = points[i];
    }
    *APPEND(level->tracks, level->track_count) = track;
}

void level_finish(Level *level)
{
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        box_set_index(&level->sets[kind]);
    }
    int others = level->sets[BOXES_SOLID].count + level->track_count;
    for (Direction direction = 0; direction <= DIRECTION_RIGHT; direction++) {
        others += level->sets[one_way_stopping(direction).boxes].count;
    }
    level->only_tiles_block = others == 0;
    for (int i = 0; i < level->track_count; i++) {
        level->tracks[i].cycle_seconds = track_cycle_seconds(&level->tracks[i]);
    }
}

void level_free(Level *level)
{
    tile_grid_free(&level->grid);
    for (int kind = 0; kind < BOXES_COUNT; kind++) {
        box_set_free(&level->sets[kind]);
    }
    for (int i = 0; i < level->track_count; i++) {
        free(level->tracks[i].points);
    }
    free(level->springs);
    free(level->zones);
    free(level->tracks);
    free(level->walkers);
    free(level->balls);
    *level = (Level){0};
}
