// Something to draw on, with the game's palette, sprite sheets and font.
#pragma once

#include "folders.h"
#include "geometry.h"
#include "video.h"

#define INK ((SDL_Color){0x1b, 0x17, 0x30, 0xff})
#define PANEL ((SDL_Color){0x2c, 0x26, 0x47, 0xff})
#define SLATE ((SDL_Color){0x4b, 0x44, 0x70, 0xff})
#define HAZE ((SDL_Color){0x6f, 0x68, 0x96, 0xff})
#define MIST ((SDL_Color){0x9a, 0x94, 0xb8, 0xff})
#define CREAM ((SDL_Color){0xff, 0xf3, 0xdc, 0xff})
#define GOLD ((SDL_Color){0xff, 0xc9, 0x4d, 0xff})
#define SAND ((SDL_Color){0xd3, 0xa0, 0x68, 0xff})
#define GINGER ((SDL_Color){0xf2, 0x8b, 0x3c, 0xff})
#define ROSE ((SDL_Color){0xe8, 0x4f, 0x6b, 0xff})
#define MINT ((SDL_Color){0x6f, 0xdc, 0xa0, 0xff})
#define SKY ((SDL_Color){0x6e, 0xc3, 0xf0, 0xff})
#define PLUM ((SDL_Color){0x55, 0x35, 0x80, 0xff})
#define VIOLET ((SDL_Color){0x85, 0x57, 0xc4, 0xff})
#define LILAC ((SDL_Color){0xc5, 0x97, 0xf2, 0xff})
#define UNTINTED ((SDL_Color){0xff, 0xff, 0xff, 0xff})

#define WHOLE_PICTURE ((SDL_Rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT})

typedef enum {
    SHEET_CAT,
    SHEET_COLLAR,
    SHEET_FISH,
    SHEET_THINGS,
    SHEET_GOAL,
    SHEET_GROUND,
    SHEET_PROPS,
    SHEET_LOGO,
    SHEET_FONT,
    SHEET_COUNT
} Sheet;

enum { GLYPH_COUNT = 224, GLYPH_WIDTH = 8, GLYPH_HEIGHT = 12, GLYPHS_PER_ROW = 16 };

// The parts of the picture that labels keep clear of: see labels.h.
enum { MOST_RESERVED_RECTS = 128 };
typedef struct {
    SDL_Rect rects[MOST_RESERVED_RECTS];
    int count;
} ReservedRects;

typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *sheets[SHEET_COUNT];
    uint8_t glyph_advances[GLYPH_COUNT];
    ReservedRects *reserved;
} Canvas;

// One cell of a sheet.
typedef struct {
    Sheet sheet;
    int column, row;
} Sprite;

// The rows of the things sheet, and the cells of its last row.
enum { ROW_COIN, ROW_SPRING, ROW_CHECKPOINT, ROW_WALKER, ROW_BALL, ROW_PLATFORM, ROW_ODDS };
enum { ODD_SIGN, ODD_CHEVRON, ODD_BLOCK, ODD_PLANK, ODD_SPIKES, ODD_CLOCK, ODD_PADLOCK, ODD_STAR };
#define THING(row, column) ((Sprite){SHEET_THINGS, (column), (row)})

// The fish swims through four frames, and the fifth is the gap that a missing one leaves.
enum { FISH_FRAMES = 4, FISH_MISSING = 4 };
#define FISH(column) ((Sprite){SHEET_FISH, (column), 0})

typedef struct {
    double degrees;  // clockwise, about `pivot`
    SDL_Point pivot; // from the top left of where it is drawn
    bool mirrored;
    double faded; // 0 is solid, and 1 unseen
} Pose;

// Call canvas_close whether or not this succeeds.
bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, const Folders *folders,
                 Problems *problems);
void canvas_close(Canvas *canvas);

typedef struct {
    SDL_Texture *texture; // NULL if it could not be loaded
    int width, height;
    int opaque_from; // nothing shows through this row, or any below it
} Image;

// `key`, if not NULL, is a colour whose opaque pixels are made clear. Reports a failure at
// `named_at`.
Image canvas_load_image(const Canvas *canvas, const char *path, const SDL_Color *key,
                        Location named_at, Problems *problems);

void canvas_fill(const Canvas *canvas, SDL_Rect rect, SDL_Color colour);
void canvas_outline(const Canvas *canvas, SDL_Rect rect, SDL_Color colour);
void canvas_line(const Canvas *canvas, SDL_Point from, SDL_Point to, SDL_Color colour);
void canvas_dot(const Canvas *canvas, SDL_Point centre, int size, SDL_Color colour);

// A box with clipped corners and a border, as behind all text.
void canvas_panel(const Canvas *canvas, SDL_Rect rect, SDL_Color fill, SDL_Color border);

void canvas_sprite(const Canvas *canvas, Sprite sprite, int x, int y);
void canvas_sprite_posed(const Canvas *canvas, Sprite sprite, SDL_Rect to, Pose pose);

// `extra` px of a sprite's length along `axis` come from repeating one of its columns or rows.
typedef struct {
    Axis axis;
    int line, extra;
    int first_row, end_row; // if `end_row` is set, only this band of the sprite is drawn
    bool leaves_gap;        // the halves are moved apart, with nothing between them
} SpriteStretch;

void canvas_sprite_stretched(const Canvas *canvas, Sprite sprite, SDL_Rect to, Pose pose,
                             SpriteStretch stretch);

// Covers `area` with copies of a sprite, cut off at its right and bottom.
void canvas_sprite_tiled(const Canvas *canvas, Sprite sprite, SDL_Rect area);

static inline SDL_Color with_alpha(SDL_Color colour, double alpha)
{
    colour.a = (Uint8)(255 * clamp(alpha, 0, 1));
    return colour;
}
