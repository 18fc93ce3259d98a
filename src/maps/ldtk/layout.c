// Where the chosen levels lie, and which of them touch.
#include "reading.h"

#include "heap.h"

#include <stdlib.h>

enum { LINEAR_GAP_TILES = 8 };

static Box box_of_level(IntRect px)
{
    return box_at(px.x, px.y, px.width, px.height);
}

// Corners that meet leave no way through.
bool levels_touch(IntRect a, IntRect b)
{
    return box_overlaps(box_grown_by(box_of_level(a), vec(1, 0)), box_of_level(b)) ||
           box_overlaps(box_grown_by(box_of_level(a), vec(0, 1)), box_of_level(b));
}

// A linear layout only lists its levels, so they are kept apart, each on the map's grid.
static void space_out(LdtkReader *reader)
{
    int grid = reader->map->tile_width;
    bool across = reader->layout == LAYOUT_ROW;
    for (int i = 0, along = 0; i < reader->level_count; i++) {
        IntRect *px = &reader->levels[i].px;
        *(across ? &px->x : &px->y) = along;
        along += (((across ? px->width : px->height) + grid - 1) / grid + LINEAR_GAP_TILES) * grid;
    }
}

// Breadth first from the level `first`, through all that touch.
static void gather_island(LdtkReader *reader, int first, bool *taken, int *queue)
{
    MapArea *areas = reader->map->areas;
    Box island = box_nowhere();
    int count = 1;
    queue[0] = first;
    taken[first] = true;
    for (int next = 0; next < count; next++) {
        IntRect px = reader->levels[queue[next]].px;
        island = box_union(island, box_of_level(px));
        for (int i = 0; i < reader->level_count; i++) {
            if (!taken[i] && levels_touch(px, reader->levels[i].px)) {
                taken[i] = true;
                queue[count++] = i;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        areas[queue[i]] = (MapArea){box_of_level(reader->levels[queue[i]].px), island};
    }
}

void lay_out_levels(LdtkReader *reader)
{
    if (reader->quirks & QUIRK_LDTK_AIR_BETWEEN) {
        return;
    }
    if (reader->layout != LAYOUT_FREE) {
        space_out(reader);
    }
    Map *map = reader->map;
    size_t count = (size_t)reader->level_count;
    map->areas = map_own(map, heap_alloc(count, sizeof *map->areas));
    map->area_count = reader->level_count;
    bool *taken = heap_alloc(count, sizeof *taken);
    int *queue = heap_alloc(count, sizeof *queue);
    for (int i = 0; i < reader->level_count; i++) {
        if (!taken[i]) {
            gather_island(reader, i, taken, queue);
        }
        if (reader->levels[i].is_start) {
            map->start_area = &map->areas[i];
        }
    }
    free(taken);
    free(queue);
}
