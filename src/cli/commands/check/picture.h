// The marks that an answer can make on a level's SVG map, in the level's own pixels.
#pragma once

#include "level_report.h"
#include "output/svg.h"

#define PICTURE_RED "#c9345a"
#define PICTURE_BLUE "#1f66c2"
#define PICTURE_RING "fill=\"none\" stroke=\"#c9345a\" stroke-width=\"2.5\""

enum { MOST_LABELS = 24, MOST_KEY_ENTRIES = 16 + BOXES_COUNT };

typedef struct {
    const char *style, *name;
} KeyEntry;

// In the page's pixels.
typedef struct {
    Box box;
    Vec string_end;
    const char *colour;
    Word text;
} PictureLabel;

typedef struct {
    FILE *out;
    const LevelReport *level;
    Box frame;    // the part of the level that is shown
    double scale; // pixels of the page for each of the level's
    PictureLabel labels[MOST_LABELS];
    int label_count;
    KeyEntry key[MOST_KEY_ENTRIES];
    int key_count;
} Picture;

// How a level's own things are drawn. map/ has one of these, and game/ the other.
typedef struct {
    Box (*frame)(const LevelReport *level);
    void (*draw)(Picture *picture); // over the area reached, and under the route
    void (*add_to_key)(Picture *picture);
    void (*draw_on_page)(const Picture *picture); // or NULL
} Scenery;

extern const Scenery MAP_SCENERY, GAME_SCENERY;

Box picture_whole_tiles(Box box, Vec tile_size);

// Pixels of the page for each of the level's. A small level is enlarged to about `least_width`, and
// one with large tiles is reduced, so that the text is of a size with it.
double picture_scale(Box frame, double tile, double least_width);

// Where a point of the level is on the page, whose origin is the frame's top left.
Vec picture_on_page(const Picture *picture, Vec point);

// Of a ring that goes round a thing and is seen clear of it, at any scale.
double picture_radius_round(const Picture *picture, Box box);

// A tag on a string from a mark of this radius, as near above it as there is room, or else below.
void picture_label(Picture *picture, Vec at, double radius, const char *colour, const char *text);

// Tags are drawn last, on the page itself, so that they are on top and all of one size.
void picture_draw_labels(const Picture *picture);

// The flight, with the player outlined at both ends.
void picture_jump(const Picture *picture, const Vec *arc, int count, const char *colour);

// A swatch in the key under the map. Both texts must outlive the picture.
void picture_add_to_key(Picture *picture, const char *style, const char *name);

Vec topmost_point(const Vec *points, int count);
