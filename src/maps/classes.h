// What the classes in a map mean: the step from a Map's tiles and objects to a Level.
#pragma once

#include "level_file.h"

// classes/tiles.c

// The TILE_ flag that a class or layer name stands for, or 0.
unsigned terrain_class(const char *name);

// The same for a layer, by its own name or class, or else that of a group round it.
unsigned terrain_class_of_layer(const Layer *layer);
BoxSet *terrain_class_set(Level *level, unsigned flag);

// A direction in a tile's picture, and the side from which a one-way blocks, after the flips in
// `gid`.
Direction direction_as_drawn(const LevelFile *file, Direction direction, uint32_t gid);
unsigned terrain_class_as_drawn(const LevelFile *file, unsigned flag, uint32_t gid);

// A layer that scrolls at another speed is not where it seems to be, so it cannot hold the level.
bool require_no_parallax(const Layer *layer, Problems *problems);

// A tile that was given collision shapes acts by those, and not by its cell.
// They are flipped and scaled as its picture is, which lies at `drawn`.
bool add_tile_shapes(BoxSet *set, const TileInfo *tile, uint32_t gid, Box drawn,
                     Problems *problems);
void add_tile_layer(LevelFile *file, const Layer *layer, Problems *problems);

// classes/objects.c

// Where an object lies in the map: the box round it, after any rotation. A point is given a box,
// and stands at its bottom centre.
Box object_box(const Layer *layer, const MapObject *object);

// Whether the game draws this object itself, as a thing that moves or is taken.
bool object_is_thing(const MapObject *object);
void add_object(LevelFile *file, const Layer *layer, const MapObject *object, Problems *problems);

// classes/warnings.c
void warn_if_named_like_terrain(const Map *map, const Layer *layer, Problems *problems);
void warn_if_no_terrain(const LevelFile *file, Problems *problems);

// classes/properties.c: a value that is of the wrong kind is reported, and `otherwise` returned.
const char *property_text(const Property *property, const char *otherwise);
double property_number(const Property *property, double otherwise, double least, double most,
                       Problems *problems);
bool property_flag(const Property *property, bool otherwise, Problems *problems);

// One of the first `count` directions.
Direction property_direction(const Property *property, Direction otherwise, int count,
                             Problems *problems);
