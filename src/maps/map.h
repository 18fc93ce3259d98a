// A map as its author saved it, in terms that belong to no editor: tilesets, layers and objects.
// A reader fills it, and classes.h works out from it how the level plays. It owns all its memory.
#pragma once

#include "geometry.h"
#include "path.h"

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

typedef enum {
    PROPERTY_TEXT,
    PROPERTY_WHOLE,
    PROPERTY_NUMBER,
    PROPERTY_FLAG,
    PROPERTY_COLOUR,
    PROPERTY_FILE,
    PROPERTY_OBJECT, // an object's id
    PROPERTY_CLASS   // it has no value; its members are properties named OWNER.MEMBER
} PropertyType;

// The value is text whatever its type, because authors also type 40 into a text property.
typedef struct {
    const char *name, *value;
    PropertyType type;
    Location where;
    const char *class_name; // of a PROPERTY_CLASS; "" if the file does not say

    // A list is a property of the list's name for each of its items.
    const char *list; // the name of the outermost one that this is part of; or NULL
    int item;         // which item of that, from 1
} Property;

// What an author can say of any part of a map, and so all that its meaning can depend on.
typedef struct Label {
    const char *name, *class_name; // "" if there is none
    Property *properties;
    int property_count;
    const struct Label *parent; // a layer's or group's group; an object's template; or NULL
    Location where;
} Label;

typedef struct {
    char *path;
    bool used;    // something that can be drawn is on it
    bool missing; // it is used, but its file is not there
    bool has_colour_key;
    Colour colour_key;
    Location where;
} MapImage;

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_POINT,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT
} Shape;

// A path that belongs to an object, and is not another object.
typedef struct {
    Vec *moves; // from where the object lies; the first is 0, 0
    int count;
    bool loops;
} MapPath;

typedef struct {
    Label label; // the name and class are its own, else its template's; the class, else its tile's
    const char *text; // of a text object; or NULL
    int id;
    int order; // which of two at one height, and on one line of the file, is drawn first
    Shape shape;
    Vec position; // in its layer; it turns about this point
    Box box;      // before turning, from `position`
    double rotation;
    uint32_t gid;
    bool visible;
    Vec *points; // from `position`
    int point_count;
    const MapPath *path; // or NULL
    bool is_loose_tile;  // it is painted on a tile layer, off the grid, and means what a cell would
} MapObject;

typedef struct {
    uint32_t id;
    int end_ms; // from the start of the animation
} TileFrame;

// What a tileset says of one tile, if anything.
typedef struct {
    uint32_t id;
    Label label;
    int image;     // in an image collection; else -1
    IntRect part;  // of that image; 0 wide if the file does not say
    Vec size;      // as the file gives it
    Colour colour; // of a tile that has no image and is drawn plain; else its alpha is 0
    TileFrame *frames;
    MapObject *shapes; // to collide by, from the tile's top left
    int frame_count, shape_count;
    bool used;
    Problems shape_faults; // held back, because they matter only if the tile collides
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
    bool used;
    const char *missing_path; // of its file, if that is not there
    Location named_at;
} Tileset;

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } LayerKind;

// Groups are flattened: each layer has the look that its groups give it, and its label leads to
// theirs.
typedef struct {
    Label label;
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

    uint8_t *roles; // the Role of each cell or object, which no reader sets; NULL for a picture
} Layer;

// One of the levels that a map joins.
typedef struct {
    Box box;
    Box island; // round it and all that can be reached from it through levels that touch
} MapArea;

typedef struct {
    Label label;
    IntRect cells; // an infinite map is as large as its painted chunks
    int tile_width, tile_height;
    bool infinite;
    bool is_world; // it may join several levels, each with a spawn of its own
    bool draw_leftward, draw_upward;
    Colour background; // alpha 0 if there is none
    Vec parallax_origin;

    MapArea *areas; // if there are any, only they exist
    int area_count;
    const MapArea *start_area; // the one whose spawn was asked for; or NULL

    Tileset *tilesets; // in order of first_gid
    Layer *layers;     // from back to front
    MapImage *images;
    int tileset_count, layer_count, image_count;

    Names files;  // the map, then every tileset and template
    void **owned; // freed with the map
    int owned_count;
} Map;

// For readers. Every string and array inside a layer, tileset or label is handed over to the map,
// so that parts can share them.
void *map_own(Map *map, void *memory);
const char *map_own_text(Map *map, const char *text); // a copy
void map_free(Map *map);

// A map that shares all of another's parts, but can give its layers other roles. It must be freed
// before that one.
Map map_borrow(const Map *map);

// Where `path` leads when it is written inside `file`, for the caller to free. Messages show it, so
// a leading ".." cancels a folder, unless that folder is a link.
char *map_path_beside(const char *file, const char *path);

// Whether a level could cover these cells; if not, says which limit they pass.
bool map_cells_fit(const Map *map, IntRect cells, Problems *problems);

// An empty rectangle adds nothing.
IntRect int_rect_union(IntRect a, IntRect b);

// How many columns and rows of tiles a sheet of this size has.
Vec tileset_grid(const Tileset *tileset, Vec image_size);

// The tileset that holds a gid, or NULL.
const Tileset *map_tileset(const Map *map, uint32_t gid);
void tileset_sort_tiles(Tileset *tileset); // by id, as tileset_tile needs them
const TileInfo *tileset_tile(const Tileset *tileset, uint32_t id);
const TileInfo *map_tile(const Map *map, uint32_t gid);

// Where a tile of `size` is drawn when it is given `room`: scaled, and moved by the tile offset.
Box tileset_fit(const Tileset *tileset, Vec size, Box room);

// The same in a layer. A tile stands on the bottom left corner of its cell, however large it is.
Box map_fit_in_cell(const Map *map, const Tileset *tileset, uint32_t gid, Vec size,
                    Vec bottom_left);

// The same for a frame of a tile's animation, which is scaled to the tile.
Box map_fit_frame_in_cell(const Map *map, const Tileset *tileset, uint32_t gid, Vec size,
                          Vec frame_size, Vec bottom_left);

// A property, in any letter case, of a label or else of its parents; or NULL.
const Property *label_property(const Label *label, const char *name);

// An object's own property, else its template's, else its tile's.
const Property *map_object_property(const Map *map, const MapObject *object, const char *name);
