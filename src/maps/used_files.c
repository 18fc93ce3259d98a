#include "used_files.h"

#include "missing_file.h"

#include <stdlib.h>
#include <string.h>

void report_missing_file(const char *kind, const char *path, const char *remedy, Location named_at,
                         Problems *problems)
{
    char *cause = missing_file_cause(path);
    if (cause) {
        problems_add(problems, named_at, "the %s %s cannot be found; %s", kind, path, cause);
    } else {
        problems_add(problems, named_at, "the %s %s is missing; put it there, or %s", kind, path,
                     remedy);
    }
    free(cause);
}

void warn_of_images_left_out(const MapImage *first, int other_count, const char *fault,
                             const char *remedy, Problems *problems)
{
    char *others = other_count ? text_format(" (and %d more)", other_count) : NULL;
    problems_warn(problems, first->where, "the image %s %s%s, so its art is left out; %s",
                  first->path, fault, others ? others : "", remedy);
    free(others);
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
            report_missing_file("tileset", tileset->missing_path, LOCATE_IN_TILED,
                                tileset->named_at, problems);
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
    if (first) {
        char *cause = missing_file_cause(first->path);
        warn_of_images_left_out(
            first, missing, cause ? "cannot be found" : "is missing",
            cause ? cause : "put it there, or open the map in its editor and locate it", problems);
        free(cause);
    }
}
