// The objects of an object layer, with their templates applied.
#include "reading.h"

#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

// An attribute comes from the object if it has it, and else from its template.
static const XmlNode *owner_of(const MapObject *object, const char *attribute)
{
    return xml_text(object->node, attribute, NULL) ? object->node : object->template_node;
}

static double read_number(const MapObject *object, const char *attribute, double otherwise,
                          double least, double most, Problems *problems)
{
    return xml_number(owner_of(object, attribute), attribute, otherwise, least, most, problems);
}

static const char *const SHAPE_NAMES[] = {
    [SHAPE_POINT] = "point",       [SHAPE_ELLIPSE] = "ellipse", [SHAPE_POLYGON] = "polygon",
    [SHAPE_POLYLINE] = "polyline", [SHAPE_TEXT] = "text",
};

Shape read_shape(const XmlNode *object)
{
    for (int shape = SHAPE_POINT; shape < COUNT_OF(SHAPE_NAMES); shape++) {
        if (xml_child(object, SHAPE_NAMES[shape])) {
            return (Shape)shape;
        }
    }
    return xml_child(object, "capsule") ? SHAPE_ELLIPSE : SHAPE_RECTANGLE;
}

static bool parse_point(char *pair, Vec *point)
{
    char *comma = strchr(pair, ',');
    if (!comma) {
        return false;
    }
    *comma = '\0';
    return text_to_number(pair, &point->x) && text_to_number(comma + 1, &point->y) &&
           vec_dot(*point, *point) <= (double)MAP_MOST_PX * MAP_MOST_PX;
}

static void read_points(MapObject *object, const XmlNode *node, Problems *problems)
{
    enum { MOST_POINTS = 1024 };
    char *text = heap_string(xml_text(node, "points", ""));
    char *cursor = text;
    for (char *pair; (pair = text_next_word(&cursor));) {
        if (object->point_count == MOST_POINTS ||
            !parse_point(pair, APPEND(object->points, object->point_count))) {
            problems_add(problems, node->where, "points must be up to %d x,y pairs", MOST_POINTS);
            break;
        }
        Vec point = object->points[object->point_count - 1];
        object->box = object->point_count == 1 ? box_of_point(point)
                                               : box_union(object->box, box_of_point(point));
    }
    free(text);
}

static bool same_file(const XmlNode *a, const XmlNode *b)
{
    char *paths[] = {path_beside(a->where.file, xml_text(a, "source", "")),
                     path_beside(b->where.file, xml_text(b, "source", ""))};
    bool same = system_file_stamp(paths[0]) == system_file_stamp(paths[1]);
    free(paths[0]);
    free(paths[1]);
    return same;
}

// A template counts its gid from a tileset of its own, which the map has under another number.
static uint32_t gid_from_template(const Map *map, const MapObject *object, uint32_t gid,
                                  Problems *problems)
{
    const XmlNode *own = xml_child(object->template_node->parent, "tileset");
    for (const XmlNode *tileset = xml_child(map->root, "tileset"); own && tileset;
         tileset = xml_next(tileset)) {
        if (same_file(own, tileset)) {
            return gid - (uint32_t)xml_number(own, "firstgid", 1, 1, GID_ID_MASK, problems) +
                   (uint32_t)xml_number(tileset, "firstgid", 1, 1, GID_ID_MASK, problems);
        }
    }
    problems_add(problems, object->node->where,
                 "the tileset of the template %s is missing from the map; add it in Tiled",
                 object->template_node->where.file);
    return 0;
}

static void read_tile_object(const Map *map, MapObject *object, Problems *problems)
{
    object->gid = (uint32_t)read_number(object, "gid", 0, 0, UINT32_MAX, problems);
    if (object->gid != 0 && object->template_node && owner_of(object, "gid") != object->node) {
        object->gid = gid_from_template(map, object, object->gid, problems);
    }
    const Tileset *tileset = map_tileset(map, object->gid);
    if (!tileset) {
        if (object->gid != 0) {
            problems_add(problems, object->node->where,
                         "tile %u is in none of the map's tilesets; " UNKNOWN_TILE_REMEDY,
                         object->gid & GID_ID_MASK);
        }
        return;
    }
    const TileInfo *tile = map_tile(map, object->gid);
    if (tile && !*object->class_name) {
        object->class_name = tile->class_name;
    }
    Vec natural = tile ? tile->size : vec(tileset->tile_width, tileset->tile_height);
    Vec size = box_size(object->box);
    size = vec(size.x > 0 ? size.x : natural.x, size.y > 0 ? size.y : natural.y);
    Box room = box_at(-size.x * tileset->anchor.x, -size.y * tileset->anchor.y, size.x, size.y);
    object->box = tileset_fit(tileset, natural, room);
}

static MapObject read_object(Map *map, const XmlNode *node, Problems *problems)
{
    MapObject object = {.node = node};
    if (xml_text(node, "template", NULL)) {
        object.template_node =
            xml_child(read_named_document(map, node, "template", "template", problems), "object");
    }
    object.class_name = map_class_of(node, map_class_of(object.template_node, ""));
    object.id = (int)xml_number(node, "id", 0, 0, INT32_MAX, problems);
    object.position = read_point(node, "x", "y", vec(0, 0), problems);
    object.box = box_at(0, 0, read_number(&object, "width", 0, 0, MAP_MOST_PX, problems),
                        read_number(&object, "height", 0, 0, MAP_MOST_PX, problems));
    object.rotation = read_number(&object, "rotation", 0, -MAP_MOST_PX, MAP_MOST_PX, problems);
    object.visible = read_number(&object, "visible", 1, 0, 1, problems) != 0;

    const XmlNode *shaped = read_shape(node) != SHAPE_RECTANGLE ? node : object.template_node;
    object.shape = read_shape(shaped);
    if (object.shape == SHAPE_POLYGON || object.shape == SHAPE_POLYLINE) {
        read_points(&object, xml_child(shaped, SHAPE_NAMES[object.shape]), problems);
    }
    read_tile_object(map, &object, problems);
    return object;
}

static int compare_top_down(const void *a, const void *b)
{
    const MapObject *first = a;
    const MapObject *second = b;
    int by_height = sign_of(first->position.y - second->position.y);
    int by_line = first->node->where.line - second->node->where.line;
    return by_height ? by_height : by_line ? by_line : first->id - second->id;
}

void read_objects(Map *map, Layer *layer, Problems *problems)
{
    for (const XmlNode *node = xml_child(layer->node, "object"); node && !problems_full(problems);
         node = xml_next(node)) {
        MapObject object = read_object(map, node, problems);
        *APPEND(layer->objects, layer->object_count) = object;
        if (!claim_parts(map, object.point_count, node->where, problems)) {
            break;
        }
    }
    if (layer->object_count > 0 && !text_same(xml_text(layer->node, "draworder", ""), "index")) {
        qsort(layer->objects, (size_t)layer->object_count, sizeof(MapObject), compare_top_down);
    }
}
