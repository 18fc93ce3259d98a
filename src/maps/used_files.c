#include "used_files.h"

#include <stdlib.h>
#include <string.h>

void report_missing_file(const char *kind, const char *path, Location named_at, Problems *problems)
{
    problems_add(problems, named_at,
                 "the %s %s is missing; put it there, or open the map in Tiled and locate it", kind,
                 path);
}

static void use_image(Map *map, int image)
{
    if (image >= 0) {
        map->images[image].used = true;
    }
}

static void use_tile(Map *map, uint32_t gid)
{
    const Tileset *found = map_tileset(map, gid);
    if (!found) {
        return;
    }
    Tileset *tileset = &map->tilesets[found - map->tilesets];
    tileset->used = true;
    use_image(map, tileset->image);
    const TileInfo *tile = tileset_tile(tileset, (gid & GID_ID_MASK) - tileset->first_gid);
    if (!tile || tile->used) {
        return;
    }
    tileset->tiles[tile - tileset->tiles].used = true;
    use_image(map, tile->image);
    for (int i = 0; i < tile->frame_count; i++) {
        const TileInfo *frame = tileset_tile(tileset, tile->frames[i].id);
        use_image(map, frame ? frame->image : -1);
    }
}

static void use_layer(Map *map, const Layer *layer)
{
    use_image(map, layer->visible ? layer->image : -1);
    for (int i = 0; i < layer->cells.width * layer->cells.height; i++) {
        if (i == 0 || layer->gids[i] != layer->gids[i - 1]) {
            use_tile(map, layer->gids[i]);
        }
    }
    for (int i = 0; i < layer->object_count; i++) {
        use_tile(map, layer->objects[i].gid);
    }
}

void map_find_used_files(Map *map, Problems *problems)
{
    for (int i = 0; i < map->layer_count; i++) {
        use_layer(map, &map->layers[i]);
    }
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *tileset = &map->tilesets[i];
        if (tileset->used && tileset->missing_path) {
            report_missing_file("tileset", tileset->missing_path, tileset->named_at, problems);
        }
    }
    const MapImage *first = NULL;
    int missing = 0;
    for (int i = 0; i < map->image_count; i++) {
        MapImage *image = &map->images[i];
        image->missing = image->used && !path_is_file(image->path);
        first = image->missing && !first ? image : first;
        missing += image->missing && strcmp(image->path, first->path) != 0;
    }
    if (first) { // a collection can lack hundreds, so they share one warning
        char *others = missing ? text_format(" (and %d more)", missing) : NULL;
        problems_warn(
            problems, first->where,
            "the image %s is missing%s, so its art is left out; put it there, or open the "
            "map in its editor and locate it",
            first->path, others ? others : "");
        free(others);
    }
}
