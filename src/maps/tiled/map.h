// A Tiled map as it was saved: tilesets, layers and objects. It says how a level looks;
// level_file.h works out from it how the level plays.
#pragma once

#include "geometry.h"
#include "path.h"
#include "xml.h"

#include <stdint.h>

enum {
    MAP_MOST_CELLS = 1 << 22,     // in a layer, and in the map's rectangle
    MAP_MOST_ALL_CELLS = 1 << 25, // in all layers together
    MAP_MOST_PARTS = 1 << 21,     // described tiles, frames and points, counted at each use
    MAP_MOST_TILE_PX = 4096,
    MAP_MOST_FILES = 4096, // tilesets, templates and images
    MAP_MOST_PX = 100000000,
};

// A cell or tile object holds a global tile id, with four flags in its top bits.
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_ID_MASK 0x0FFFFFFFU

typedef struct {
    uint8_t red, green, blue, alpha;
} Colour;

typedef struct {
    int x, y, width, height;
} IntRect;

typedef struct {
    char *path;
    bool has_colour_key;
    Colour colour_key;
    Location where;
} MapImage;

typedef struct {
    uint32_t id;
    int end_ms; // from the start of the animation
} TileFrame;

// What a tileset says of one tile, if anything.
typedef struct {
    uint32_t id;
    const XmlNode *node;
    const char *class_name;
    int image;    // in an image collection; else -1
    IntRect part; // of that image; 0 wide if the file does not say
    Vec size;     // as the file gives it
    TileFrame *frames;
    int frame_count;
} TileInfo;

typedef struct {
    uint32_t first_gid;
    uint32_t id_limit; // no id in it is this high
    int image;         // -1 for an image collection
    int tile_width, tile_height, margin, spacing;
    Vec offset;
    Vec anchor;       // the point of a tile object that its x, y gives, from 0, 0 to 1, 1
    bool fit_to_grid; // tiles are drawn at the map's tile size
    bool keep_aspect; // a tile drawn at another size keeps its shape, and is centred
    TileInfo *tiles;  // in order of id
    int tile_count;
} Tileset;

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT
} Shape;

typedef struct {
    const XmlNode *node, *template_node;
    const char *class_name; // its own, else its template's, else its tile's; or ""
    int id;
    Shape shape;
    Vec position; // in its layer; it turns about this point
    Box box;      // before turning, from `position`
    double rotation;
    uint32_t gid;
    bool visible;
    Vec *points; // from `position`
    int point_count;
} MapObject;

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } LayerKind;

// Groups are flattened: each layer has the look that its groups give it.
typedef struct {
    const XmlNode *node;
    LayerKind kind;
    bool visible;
    Colour tint;
    double opacity;
    Vec offset, parallax;

    IntRect cells; // where `gids` lie, in tiles
    uint32_t *gids;

    MapObject *objects; // in drawing order
    int object_count;

    int image; // -1 if none
    bool repeat_x, repeat_y;
} Layer;

typedef struct {
    XmlNode *root; // NULL if the file could not be read
} Document;

typedef struct {
    const XmlNode *root;
    IntRect cells; // an infinite map is as large as its painted chunks
    int tile_width, tile_height;
    bool infinite;
    bool draw_leftward, draw_upward;
    Colour background; // alpha 0 if there is none
    Vec parallax_origin;

    Tileset *tilesets; // in order of first_gid
    Layer *layers;     // from back to front
    MapImage *images;
    int tileset_count, layer_count, image_count;

    Names files;         // the map, then every tileset and template
    Document *documents; // one for each of `files`
    int64_t cell_total;
    int part_total;
} Map;

// `problems` must hold no error yet. Call map_free whether or not this succeeds.
bool map_load(Map *map, const char *path, Problems *problems);
void map_free(Map *map);

// Whether a level could cover these cells; if not, says which limit they pass.
bool map_cells_fit(const Map *map, IntRect cells, Problems *problems);

// An empty rectangle adds nothing.
IntRect int_rect_union(IntRect a, IntRect b);

// The tileset that holds a gid, or NULL.
const Tileset *map_tileset(const Map *map, uint32_t gid);
const TileInfo *tileset_tile(const Tileset *tileset, uint32_t id);
const TileInfo *map_tile(const Map *map, uint32_t gid);

// Where a tile of `size` is drawn when it is given `room`: scaled, and moved by the tile offset.
Box tileset_fit(const Tileset *tileset, Vec size, Box room);

// The same in a layer. A tile stands on the bottom left corner of its cell, however large it is.
Box map_fit_in_cell(const Map *map, const Tileset *tileset, uint32_t gid, Vec size,
                    Vec bottom_left);

// Tiled's "class" or "type", or `otherwise`.
const char *map_class_of(const XmlNode *node, const char *otherwise);

// The <property> of a map, layer, tile or object, in any letter case; or NULL.
const XmlNode *map_property(const XmlNode *owner, const char *name);

// An object's own property, else its template's, else its tile's.
const XmlNode *map_object_property(const Map *map, const MapObject *object, const char *name);
const char *map_property_text(const XmlNode *property, const char *otherwise);
