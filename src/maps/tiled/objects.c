// The objects of an object layer, with their templates applied.
#include "reading.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

// An attribute or a child comes from the object's own element if it is there, else from its
// template.
typedef struct {
    const XmlNode *own, *template;
} ObjectNodes;

static double read_number(ObjectNodes nodes, const char *attribute, double otherwise, double least,
                          double most, Problems *problems)
{
    const XmlNode *node = xml_text(nodes.own, attribute, NULL) ? nodes.own : nodes.template;
    return xml_number(node, attribute, otherwise, least, most, problems);
}

static const char *const SHAPE_NAMES[] = {
    [SHAPE_POINT] = "point",     [SHAPE_ELLIPSE] = "ellipse",   [SHAPE_CAPSULE] = "capsule",
    [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline", [SHAPE_TEXT] = "text",
};

static Shape shape_of(const XmlNode *object)
{
    for (int shape = SHAPE_POINT; shape < COUNT_OF(SHAPE_NAMES); shape++) {
        if (xml_child(object, SHAPE_NAMES[shape])) {
            return (Shape)shape;
        }
    }
    return SHAPE_RECTANGLE;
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

static void read_shape(TiledReader *reader, MapObject *object, const XmlNode *shaped,
                       Problems *problems)
{
    enum { MOST_POINTS = 1024 };
    object->shape = shape_of(shaped);
    if (object->shape == SHAPE_CAPSULE && (reader->quirks & QUIRK_CAPSULE_IS_ELLIPSE)) {
        object->shape = SHAPE_ELLIPSE;
    }
    if (object->shape != SHAPE_POLYGON && object->shape != SHAPE_POLYLINE) {
        return;
    }
    const XmlNode *node = xml_child(shaped, SHAPE_NAMES[object->shape]);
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
    map_own(reader->map, object->points);
    free(text);
}

// A template counts its gid from a tileset of its own, which the map has under another number.
static uint32_t gid_from_template(TiledReader *reader, ObjectNodes nodes, uint32_t gid,
                                  Problems *problems)
{
    const XmlNode *own = xml_child(nodes.template->parent, "tileset");
    if (!own) {
        problems_add(problems, nodes.template->where,
                     "the template has a tile but no tileset; save it again in Tiled");
        return 0;
    }
    uint32_t first_gid = read_template_tileset(reader, own, problems);
    uint32_t own_first_gid = (uint32_t)xml_number(own, "firstgid", 1, 1, GID_ID_MASK, problems);
    return first_gid ? gid - own_first_gid + first_gid : 0;
}

static void read_tile_object(TiledReader *reader, ObjectNodes nodes, MapObject *object,
                             Problems *problems)
{
    const Map *map = reader->map;
    object->gid = (uint32_t)read_number(nodes, "gid", 0, 0, UINT32_MAX, problems);
    if (object->gid != 0 && nodes.template && !xml_text(nodes.own, "gid", NULL)) {
        object->gid = gid_from_template(reader, nodes, object->gid, problems);
    }
    const Tileset *tileset = map_tileset(map, object->gid);
    if (!tileset) {
        if (object->gid != 0) {
            problems_add(problems, nodes.own->where,
                         "tile %u is in none of the map's tilesets; " UNKNOWN_TILE_REMEDY,
                         object->gid & GID_ID_MASK);
        }
        return;
    }
    const TileInfo *tile = map_tile(map, object->gid);
    if (tile && !*object->label.class_name) {
        object->label.class_name = tile->label.class_name;
    }
    Vec natural = tile ? tile->size : vec(tileset->tile_width, tileset->tile_height);
    Vec size = box_size(object->box);
    size = vec(size.x > 0 ? size.x : natural.x, size.y > 0 ? size.y : natural.y);
    Box room = box_at(-size.x * tileset->anchor.x, -size.y * tileset->anchor.y, size.x, size.y);
    object->box = tileset_fit(tileset, natural, room);
}

// An object with only its label and text, which it shares with its template.
static MapObject read_words(TiledReader *reader, const XmlNode *node, const MapObject *template)
{
    MapObject object = {.label = read_label(reader, node, template ? &template->label : NULL)};
    const XmlNode *text = xml_child(node, "text");
    object.text = text && text->text ? map_own_text(reader->map, text->text) : NULL;
    if (template) {
        Label *label = &object.label;
        label->name = xml_text(node, "name", NULL) ? label->name : template->label.name;
        label->class_name = *label->class_name ? label->class_name : template->label.class_name;
        object.text = text ? object.text : template->text;
    }
    return object;
}

static MapObject read_object(TiledReader *reader, const XmlNode *node, Problems *problems)
{
    Map *map = reader->map;
    Document *document = xml_text(node, "template", NULL)
                             ? read_named_document(reader, node, "template", "template", problems)
                             : NULL;
    ObjectNodes nodes = {node, document ? xml_child(document->root, "object") : NULL};
    if (nodes.template && !document->template) {
        document->template = map_own(map, heap_alloc(1, sizeof(MapObject)));
        *document->template = read_words(reader, nodes.template, NULL);
    }
    MapObject object = read_words(reader, node, document ? document->template : NULL);
    object.id = (int)xml_number(node, "id", 0, 0, INT32_MAX, problems);
    object.position = read_point(node, "x", "y", vec(0, 0), problems);
    object.box = box_at(0, 0, read_number(nodes, "width", 0, 0, MAP_MOST_PX, problems),
                        read_number(nodes, "height", 0, 0, MAP_MOST_PX, problems));
    object.rotation = read_number(nodes, "rotation", 0, -MAP_MOST_PX, MAP_MOST_PX, problems);
    object.visible = read_number(nodes, "visible", 1, 0, 1, problems) != 0;
    read_shape(reader, &object, shape_of(node) != SHAPE_RECTANGLE ? node : nodes.template,
               problems);
    read_tile_object(reader, nodes, &object, problems);
    return object;
}

static int compare_top_down(const void *a, const void *b)
{
    const MapObject *first = a;
    const MapObject *second = b;
    int by_height = sign_of(first->position.y - second->position.y);
    int by_line = first->label.where.line - second->label.where.line;
    return by_height ? by_height : by_line ? by_line : first->order - second->order;
}

void read_objects(TiledReader *reader, const XmlNode *group, Layer *layer, Problems *problems)
{
    for (const XmlNode *node = xml_child(group, "object"); node && !problems_full(problems);
         node = xml_next(node)) {
        MapObject object = read_object(reader, node, problems);
        object.order = node->from_json ? layer->object_count : object.id; // JSON may be one line
        *APPEND(layer->objects, layer->object_count) = object;
        if (!claim_parts(reader, object.point_count, node->where, problems)) {
            break;
        }
    }
    map_own(reader->map, layer->objects);
    if (!text_same(xml_text(group, "draworder", ""), "index")) {
        sort_stably(layer->objects, (size_t)layer->object_count, sizeof(MapObject),
                    compare_top_down);
    }
}

void read_tile_shapes(TiledReader *reader, const XmlNode *group, TileInfo *tile)
{
    Map *map = reader->map;
    Problems *faults = &tile->shape_faults;
    for (const XmlNode *node = xml_child(group, "object"); node; node = xml_next(node)) {
        MapObject shape = read_words(reader, node, NULL);
        if (reader->quirks & QUIRK_FLAT_PROPERTIES) {
            shape.label.property_count = 0;
        }
        shape.position = read_point(node, "x", "y", vec(0, 0), faults);
        shape.box.max = read_point(node, "width", "height", vec(0, 0), faults);
        shape.rotation = xml_number(node, "rotation", 0, -MAP_MOST_PX, MAP_MOST_PX, faults);
        read_shape(reader, &shape, node, faults);
        *APPEND(tile->shapes, tile->shape_count) = shape;
    }
    map_own(map, tile->shapes);
    map_own(map, faults->messages);
    for (int i = 0; i < faults->count; i++) {
        map_own(map, faults->messages[i]);
    }
}
