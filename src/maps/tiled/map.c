// Looking things up in a map that has been read.
#include "map.h"

#include <stdlib.h>

IntRect int_rect_union(IntRect a, IntRect b)
{
    if (a.width == 0 || a.height == 0 || b.width == 0 || b.height == 0) {
        return a.width == 0 || a.height == 0 ? b : a;
    }
    Box box = box_union(box_at(a.x, a.y, a.width, a.height), box_at(b.x, b.y, b.width, b.height));
    return (IntRect){(int)box.min.x, (int)box.min.y, (int)box_size(box).x, (int)box_size(box).y};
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
    Vec room = tileset->fit_to_grid ? vec(map->tile_width, map->tile_height) : size;
    Box box = tileset_fit(tileset, size, box_at(0, -room.y, room.x, room.y));
    if (gid & GID_FLIP_DIAGONAL) {
        double shift = (room.y - room.x) / 2;
        box = box_around(vec_add(box_centre(box), vec(shift, shift)),
                         vec(box_size(box).y, box_size(box).x));
    }
    return box_moved(box, bottom_left);
}

const char *map_class_of(const XmlNode *node, const char *otherwise)
{
    const char *name = xml_text(node, "class", "");
    name = *name ? name : xml_text(node, "type", "");
    return *name ? name : otherwise;
}

const XmlNode *map_property(const XmlNode *owner, const char *name)
{
    const XmlNode *property = xml_child(xml_child(owner, "properties"), "property");
    while (property && !text_same(xml_text(property, "name", NULL), name)) {
        property = xml_next(property);
    }
    return property;
}

const XmlNode *map_object_property(const Map *map, const MapObject *object, const char *name)
{
    const TileInfo *tile = map_tile(map, object->gid);
    const XmlNode *property = map_property(object->node, name);
    property = property ? property : map_property(object->template_node, name);
    return property || !tile ? property : map_property(tile->node, name);
}

const char *map_property_text(const XmlNode *property, const char *otherwise)
{
    // Text of several lines is the element's content, not an attribute.
    return property ? xml_text(property, "value", property->text ? property->text : "") : otherwise;
}

void map_free(Map *map)
{
    for (int i = 0; i < map->tileset_count; i++) {
        for (int t = 0; t < map->tilesets[i].tile_count; t++) {
            free(map->tilesets[i].tiles[t].frames);
        }
        free(map->tilesets[i].tiles);
    }
    for (int i = 0; i < map->layer_count; i++) {
        for (int o = 0; o < map->layers[i].object_count; o++) {
            free(map->layers[i].objects[o].points);
        }
        free(map->layers[i].objects);
        free(map->layers[i].gids);
    }
    for (int i = 0; i < map->image_count; i++) {
        free(map->images[i].path);
    }
    for (int i = 0; i < map->files.count; i++) {
        xml_free(map->documents[i].root);
    }
    free(map->tilesets);
    free(map->layers);
    free(map->images);
    free(map->documents);
    names_free(&map->files);
    *map = (Map){0};
}
