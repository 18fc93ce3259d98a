// A piece of a map is what one legend line can match or not: an object, or a tile on a layer.
#pragma once

#include "legend.h"
#include "map.h"
#include "rules.h"

typedef struct {
    const Layer *layer;
    const MapObject *object; // NULL for a cell
    const TileInfo *tile;    // NULL if it has no tile, or the tileset says nothing of it
    const MapObject *shape;  // the one collision shape of its tile that is meant; or NULL for all
    int64_t tile_id;         // in its tileset; -1 if it has no tile
    bool is_data;            // its tile has no picture, and stands for a character or a number
    int count;               // how many cells of the layer hold the tile; 1 for an object
} Piece;

Piece piece_of_cell(const Map *map, const Layer *layer, uint32_t gid);
Piece piece_of_object(const Map *map, const Layer *layer, const MapObject *object);

// Every object, and each layer's different tiles. The array is the caller's to free.
Piece *pieces_of(const Map *map, int *count);

// Each is "" if there is none. A piece with no class has its layer's.
const char *piece_class(const Piece *piece);
const char *piece_name(const Piece *piece);
const char *piece_char(const Piece *piece);  // in a text map
const char *piece_value(const Piece *piece); // the number of an LDtk IntGrid cell

// The selector that says best what it is, as in "class:Boat", for the caller to free.
char *piece_selector(const Piece *piece);

// The object's property, else its one `shape`'s, else its tile's, else its layer's; or NULL.
const Property *piece_property(const Piece *piece, const char *name);

// Whether a property is anything but false or 0. An empty one is often used as a mark.
bool property_is_on(const Property *property);

// A tile's collision shapes that have properties can each act differently, so they are pieces of
// their own. Any other piece is its own only part.
int piece_part_count(const Piece *piece);
Piece piece_part(const Piece *piece, int index);

// Whether any part of it does.
bool piece_matches(const Piece *piece, const LegendLine *line);

typedef struct {
    Role role;
    const LegendLine *line; // that gave it; NULL if it is the built-in meaning
} PieceMeaning;

// By the first line that matches, else by its class or its layer's. Of parts that differ, terrain
// comes first.
PieceMeaning piece_meaning(const Piece *piece, const Legend *legend, Quirks quirks);

// The terrain that a layer is by its own name or class, or by that of a group round it.
Role layer_role(const Layer *layer, Quirks quirks);

// A layer that scrolls at another speed is not where it seems to be.
static inline bool layer_is_distant(const Layer *layer)
{
    return layer->parallax.x != 1 || layer->parallax.y != 1;
}
