// Draws a map's layers as Tiled does. The game and `hangtime render` both use this.
#pragma once

#include "canvas.h"
#include "map.h"
#include "view.h"

typedef struct {
    Image *images; // one for each of the map's; empty if it is unused
    int image_count;
    double overhang; // the furthest that any tile reaches out of its cell
} MapArt;

typedef struct {
    int64_t time_ms; // for animated tiles
    bool in_play;    // with parallax, and without the objects that the game draws itself
} MapMoment;

// Call map_art_free whether or not this succeeds.
bool map_art_load(MapArt *art, const Map *map, const Canvas *canvas, Problems *problems);
void map_art_free(MapArt *art);

// Whether a tile has an image, and that could not be loaded.
bool map_art_lacks_tile(const MapArt *art, const Map *map, uint32_t gid);

// Draws the visible layers from `first` up to, but not including, `end`.
void map_art_draw(const MapArt *art, const Map *map, int first, int end, const Canvas *canvas,
                  const View *view, MapMoment moment);
