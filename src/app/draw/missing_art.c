#include "missing_art.h"

#include "classes.h"
#include "heap.h"
#include "level/terrain.h"

#include <stdlib.h>

static Vec centre_of_part(const Map *map, const Layer *layer, int index)
{
    if (!layer->gids) {
        return box_centre(object_box(layer, &layer->objects[index]));
    }
    int column = layer->cells.x + index % layer->cells.width;
    int row = layer->cells.y + index / layer->cells.width;
    return vec_add(layer->offset,
                   vec((column + 0.5) * map->tile_width, (row + 0.5) * map->tile_height));
}

// What collides is often a hidden layer or an IntGrid, which other tiles show. `gaps` has a flag
// for each cell of the level, set where the tile in front has no picture.
static bool has_gap_over_terrain(const Level *level, const bool *gaps)
{
    const TileGrid *grid = &level->grid;
    Terrain terrain = terrain_of(level, NULL);
    for (int row = 1; row < grid->count[AXIS_Y] - 1; row++) { // inside the map's own walls
        for (int column = 1; column < grid->count[AXIS_X] - 1; column++) {
            if (gaps[(ptrdiff_t)row * grid->count[AXIS_X] + column] &&
                (tile_grid_at(grid, column, row) ||
                 terrain_overlaps(&terrain, tile_grid_box(grid, column, row)))) {
                return true;
            }
        }
    }
    return false;
}

static bool lacks_any_image(const MapArt *art, const Map *map)
{
    for (int i = 0; i < map->image_count; i++) {
        if (map->images[i].used && !art->images[i].texture) {
            return true;
        }
    }
    return false;
}

bool terrain_lacks_art(const MapArt *art, const LevelFile *file)
{
    const Map *map = &file->map;
    const TileGrid *grid = &file->level.grid;
    if (!lacks_any_image(art, map)) {
        return false;
    }
    bool *gaps =
        heap_alloc((size_t)grid->count[AXIS_X] * (size_t)grid->count[AXIS_Y], sizeof *gaps);
    bool lacks = false;
    int balance = 0; // of tiles without a picture over those with one
    for (const Layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        int count = layer->gids ? layer->cells.width * layer->cells.height : layer->object_count;
        for (int i = 0; i < count; i++) {
            uint32_t gid = layer->gids ? layer->gids[i] : layer->objects[i].gid;
            bool lacking = map_art_lacks_tile(art, map, gid);
            lacks |= lacking && layer->roles && role_is_terrain(layer->roles[i]);
            balance += lacking ? 1 : -(gid && layer->visible);
            if (gid && layer->visible && !layer_is_distant(layer)) {
                Vec centre = centre_of_part(map, layer, i);
                gaps[(ptrdiff_t)tile_grid_index(grid, AXIS_Y, centre.y) * grid->count[AXIS_X] +
                     tile_grid_index(grid, AXIS_X, centre.x)] = lacking;
            }
        }
    }
    lacks = lacks || balance > 0 || has_gap_over_terrain(&file->level, gaps);
    free(gaps);
    return lacks;
}
