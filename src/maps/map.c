#include "map.h"

#include "heap.h"
#include "sort.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

IntRect int_rect_union(IntRect a, IntRect b)
{
    if (a.width == 0 || a.height == 0 || b.width == 0 || b.height == 0) {
        return a.width == 0 || a.height == 0 ? b : a;
    }
    Box box = box_union(box_at(a.x, a.y, a.width, a.height), box_at(b.x, b.y, b.width, b.height));
    return (IntRect){(int)box.min.x, (int)box.min.y, (int)box_size(box).x, (int)box_size(box).y};
}

Vec tileset_grid(const Tileset *tileset, Vec image_size)
{
    double spare = tileset->spacing - tileset->margin;
    return vec(
        max_of(floor((image_size.x + spare) / (tileset->tile_width + tileset->spacing)), 0),
        max_of(floor((image_size.y + spare) / (tileset->tile_height + tileset->spacing)), 0));
}

const Tileset *map_tileset(const Map *map, uint32_t gid)
{
    gid &= GID_ID_MASK;
    for (int i = map->tileset_count - 1; i >= 0; i--) {
        const Tileset *tileset = &map->tilesets[i];
        if (gid >= tileset->first_gid) {
            return gid - tileset->first_gid < tileset->id_limit ? tileset : NULL;
        }
    }
    return NULL;
}

static int compare_tiles(const void *a, const void *b)
{
    return (int)((const TileInfo *)a)->id - (int)((const TileInfo *)b)->id;
}

void tileset_sort_tiles(Tileset *tileset)
{
    sort_stably(tileset->tiles, (size_t)tileset->tile_count, sizeof(TileInfo), compare_tiles);
}

const TileInfo *tileset_tile(const Tileset *tileset, uint32_t id)
{
    int low = 0;
    int high = tileset->tile_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (tileset->tiles[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < tileset->tile_count && tileset->tiles[low].id == id ? &tileset->tiles[low] : NULL;
}

const TileInfo *map_tile(const Map *map, uint32_t gid)
{
    const Tileset *tileset = map_tileset(map, gid);
    return tileset ? tileset_tile(tileset, (gid & GID_ID_MASK) - tileset->first_gid) : NULL;
}

static Box box_around(Vec centre, Vec size)
{
    return box_at(centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y);
}

Box tileset_fit(const Tileset *tileset, Vec size, Box room)
{
    size = vec(max_of(size.x, 1), max_of(size.y, 1));
    Vec scale = vec(box_size(room).x / size.x, box_size(room).y / size.y);
    if (tileset->keep_aspect) {
        scale.x = scale.y = min_of(scale.x, scale.y);
        room = box_around(box_centre(room), vec_scale(size, scale.x));
    }
    return box_moved(room, vec(tileset->offset.x * scale.x, tileset->offset.y * scale.y));
}

Box map_fit_in_cell(const Map *map, const Tileset *tileset, uint32_t gid, Vec size, Vec bottom_left)
{
    return map_fit_frame_in_cell(map, tileset, gid, size, size, bottom_left);
}

Box map_fit_frame_in_cell(const Map *map, const Tileset *tileset, uint32_t gid, Vec size,
                          Vec frame_size, Vec bottom_left)
{
    Vec room = tileset->fit_to_grid ? vec(map->tile_width, map->tile_height) : size;
    Box box = tileset_fit(tileset, frame_size, box_at(0, -room.y, room.x, room.y));
    if (gid & GID_FLIP_DIAGONAL) {
        double shift = (room.y - room.x) / 2;
        box = box_around(vec_add(box_centre(box), vec(shift, shift)),
                         vec(box_size(box).y, box_size(box).x));
    }
    return box_moved(box, bottom_left);
}

const Property *label_property(const Label *label, const char *name)
{
    for (; label; label = label->parent) {
        for (int i = 0; i < label->property_count; i++) {
            if (text_same(label->properties[i].name, name)) {
                return &label->properties[i];
            }
        }
    }
    return NULL;
}

const Property *map_object_property(const Map *map, const MapObject *object, const char *name)
{
    const TileInfo *tile = map_tile(map, object->gid);
    const Property *property = label_property(&object->label, name);
    return property || !tile ? property : label_property(&tile->label, name);
}

char *map_path_beside(const char *file, const char *path)
{
    char *start = heap_string(file);
    for (bool cancels = true; cancels && text_starts_with(path, "../");) {
        char *folder = path_folder(start);
        char *by_name = path_folder(folder);
        char *by_dots = path_beside(start, "..");
        cancels = path_same_real_path(by_name, by_dots);
        path += cancels ? strlen("../") : 0;
        free(cancels ? start : folder);
        start = cancels ? folder : start;
        free(by_name);
        free(by_dots);
    }
    char *joined = path_beside(start, path);
    free(start);
    return joined;
}

bool map_cells_fit(const Map *map, IntRect cells, Problems *problems)
{
    if ((int64_t)cells.width * cells.height > MAP_MOST_CELLS) {
        return problems_add(problems, map->label.where,
                            "a map of %d x %d tiles is too large: the limit is %d cells",
                            cells.width, cells.height, MAP_MOST_CELLS);
    }
    double reach = max_of((fabs((double)cells.x) + cells.width) * map->tile_width,
                          (fabs((double)cells.y) + cells.height) * map->tile_height);
    return reach <= MAP_MOST_PX ||
           problems_add(problems, map->label.where,
                        "the map is too large: the limit is %d px from the origin", MAP_MOST_PX);
}

void *map_own(Map *map, void *memory)
{
    if (memory) {
        *APPEND(map->owned, map->owned_count) = memory;
    }
    return memory;
}

const char *map_own_text(Map *map, const char *text)
{
    return *text ? map_own(map, heap_string(text)) : "";
}

static void *copy_of(const void *items, int count, size_t size)
{
    return count > 0 ? memcpy(heap_alloc((size_t)count, size), items, (size_t)count * size) : NULL;
}

Map map_borrow(const Map *map)
{
    Map copy = *map;
    copy.tilesets = copy_of(map->tilesets, map->tileset_count, sizeof *map->tilesets);
    copy.layers = copy_of(map->layers, map->layer_count, sizeof *map->layers);
    copy.images = copy_of(map->images, map->image_count, sizeof *map->images);
    copy.files = (Names){0};
    copy.owned = NULL;
    copy.owned_count = 0;
    return copy;
}

void map_free(Map *map)
{
    for (int i = 0; i < map->owned_count; i++) {
        free(map->owned[i]);
    }
    free(map->owned);
    free(map->tilesets);
    free(map->layers);
    free(map->images);
    names_free(&map->files);
    *map = (Map){0};
}
