// The <map> element and its tree of layers.
#include "tmx.h"

#include "heap.h"
#include "reading.h"
#include "used_files.h"

#include <stdlib.h>

enum { MOST_LAYERS = 1024, CHUNK_TILES = 16 };

static const Colour WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static uint8_t multiply(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

// How a layer looks, given how each group round it does.
static Layer read_look(const XmlNode *node, Problems *problems)
{
    Layer layer = {.visible = true, .tint = WHITE, .opacity = 1, .image = -1};
    layer.parallax = vec(1, 1);
    for (; node->parent; node = node->parent) {
        Colour tint = read_colour(node, "tintcolor", WHITE, problems);
        layer.tint =
            (Colour){multiply(layer.tint.red, tint.red), multiply(layer.tint.green, tint.green),
                     multiply(layer.tint.blue, tint.blue), multiply(layer.tint.alpha, tint.alpha)};
        layer.visible &= xml_number(node, "visible", 1, 0, 1, problems) != 0;
        layer.opacity *= xml_number(node, "opacity", 1, 0, 1, problems);
        layer.offset =
            vec_add(layer.offset, read_point(node, "offsetx", "offsety", vec(0, 0), problems));
        Vec parallax = read_point(node, "parallaxx", "parallaxy", vec(1, 1), problems);
        layer.parallax = vec(clamp(layer.parallax.x * parallax.x, -100, 100),
                             clamp(layer.parallax.y * parallax.y, -100, 100));
    }
    return layer;
}

static void read_layer(TiledReader *reader, const XmlNode *node, LayerKind kind, const Label *group,
                       Problems *problems)
{
    Map *map = reader->map;
    if (map->layer_count == MOST_LAYERS) {
        problems_add(problems, node->where, "too many layers: the limit is %d", MOST_LAYERS);
        return;
    }
    Layer layer = read_look(node, problems);
    layer.label = read_label(reader, node, group);
    layer.kind = kind;
    if (kind == LAYER_TILES) {
        read_cells(reader, node, &layer, problems);
    } else if (kind == LAYER_OBJECTS) {
        read_objects(reader, node, &layer, problems);
    } else {
        layer.image = read_image(map, xml_child(node, "image"), problems);
        if (!xml_text(node, "offsetx", NULL)) { // older maps give the offset as x and y
            layer.offset = vec_add(layer.offset, read_point(node, "x", "y", vec(0, 0), problems));
        }
        layer.repeat_x = xml_number(node, "repeatx", 0, 0, 1, problems) != 0;
        layer.repeat_y = xml_number(node, "repeaty", 0, 0, 1, problems) != 0;
    }
    *APPEND(map->layers, map->layer_count) = layer;
}

// Goes through the elements in the file's order, into groups and nothing else.
static void read_layers(TiledReader *reader, const XmlNode *node, Problems *problems)
{
    static const char *const ELEMENTS[] = {
        [LAYER_TILES] = "layer", [LAYER_OBJECTS] = "objectgroup", [LAYER_IMAGE] = "imagelayer"};
    const Label *group = NULL;
    while (node && problems->errors == 0) {
        if (xml_is(node, "group") && node->first_child) {
            Label *inner = map_own(reader->map, heap_alloc(1, sizeof *inner));
            *inner = read_label(reader, node, group);
            APPEND(reader->groups, reader->group_count)->label = inner;
            group = inner;
            node = node->first_child;
            continue;
        }
        for (int kind = 0; kind < COUNT_OF(ELEMENTS); kind++) {
            if (xml_is(node, ELEMENTS[kind])) {
                read_layer(reader, node, (LayerKind)kind, group, problems);
            }
        }
        for (; group && !node->next; group = group->parent) {
            node = node->parent;
        }
        node = node->next;
    }
}

static void read_header(TiledReader *reader, const XmlNode *root, Problems *problems)
{
    Map *map = reader->map;
    map->label = read_label(reader, root, NULL);
    const char *orientation = xml_text(root, "orientation", "orthogonal");
    if (!text_same(orientation, "orthogonal")) {
        problems_add(problems, root->where,
                     "%s maps are not supported; set Orientation to Orthogonal in Tiled's Map "
                     "Properties",
                     text_excerpt(orientation).text);
    }
    map->infinite = xml_number(root, "infinite", 0, 0, 1, problems) != 0;
    map->cells.width = (int)xml_number(root, "width", 0, 0, MAP_MOST_PX, problems);
    map->cells.height = (int)xml_number(root, "height", 0, 0, MAP_MOST_PX, problems);
    map->tile_width = (int)xml_number(root, "tilewidth", 0, 1, MAP_MOST_TILE_PX, problems);
    map->tile_height = (int)xml_number(root, "tileheight", 0, 1, MAP_MOST_TILE_PX, problems);
    bool sized = map->infinite || (map->cells.width > 0 && map->cells.height > 0);
    if (problems->errors == 0 && !(sized && map->tile_width > 0 && map->tile_height > 0)) {
        problems_add(problems, root->where,
                     "the map needs a width, height, tilewidth and tileheight");
    }
    const char *order = xml_text(root, "renderorder", "");
    map->draw_leftward = text_starts_with(order, "left");
    map->draw_upward = text_ends_with(order, "up");
    map->background = read_colour(root, "backgroundcolor", (Colour){0}, problems);
    map->parallax_origin =
        read_point(root, "parallaxoriginx", "parallaxoriginy", vec(0, 0), problems);
}

// As Tiled does, counts every 16 x 16 block that has a tile in it.
static IntRect painted_cells(const Map *map)
{
    IntRect painted = {0};
    for (const Layer *layer = map->layers; layer && layer < map->layers + map->layer_count;
         layer++) {
        for (int i = 0; i < layer->cells.width * layer->cells.height; i++) {
            if (layer->gids[i] & GID_ID_MASK) {
                int column = layer->cells.x + i % layer->cells.width;
                int row = layer->cells.y + i / layer->cells.width;
                IntRect block = {column & -CHUNK_TILES, row & -CHUNK_TILES, CHUNK_TILES,
                                 CHUNK_TILES};
                painted = int_rect_union(painted, block);
            }
        }
    }
    return painted.width > 0 ? painted : (IntRect){0, 0, 1, 1};
}

static void read_map(TiledReader *reader, const XmlNode *root, Problems *problems)
{
    Map *map = reader->map;
    read_header(reader, root, problems);
    if (problems->errors > 0 || !(map->infinite || map_cells_fit(map, map->cells, problems))) {
        return;
    }
    for (const XmlNode *tileset = xml_child(root, "tileset"); tileset && !problems_full(problems);
         tileset = xml_next(tileset)) {
        read_tileset(reader, tileset, problems);
    }
    read_layers(reader, root->first_child, problems);
    if (problems->errors == 0) {
        map_find_used_files(map, problems);
    }
    if (problems->errors == 0 && map->infinite) {
        map->cells = painted_cells(map);
        map_cells_fit(map, map->cells, problems);
    }
}

bool tmx_read(Map *map, const MapSource *source, Problems *problems)
{
    *map = (Map){0};
    TiledReader reader = {.map = map, .quirks = source->quirks, .refusal = source->refusal};
    const Document *document = read_document(&reader, source->path, "map", problems);
    if (document) {
        read_map(&reader, document->root, problems);
    }
    if (problems->errors == 0 && !(source->quirks & QUIRK_MAP_AS_WRITTEN)) {
        read_class_defaults(&reader, problems);
    }
    for (int i = 0; i < map->files.count; i++) {
        xml_free(reader.documents[i].root);
    }
    free(reader.documents);
    free(reader.groups);
    return problems->errors == 0;
}
