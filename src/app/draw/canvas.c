#include "canvas.h"

#include "heap.h"
#include "pixels.h"

#include <stdlib.h>

static const struct {
    const char *file;
    int cell_width, cell_height;
} SHEETS[SHEET_COUNT] = {
    [SHEET_CAT] = {"sprites/cat.png", 24, 24},
    [SHEET_COLLAR] = {"sprites/collar.png", 24, 24},
    [SHEET_FISH] = {"sprites/fish.png", 16, 16},
    [SHEET_THINGS] = {"sprites/things.png", 16, 16},
    [SHEET_GOAL] = {"sprites/goal.png", 32, 32},
    [SHEET_GROUND] = {"sprites/ground.png", 64, 16},
    [SHEET_PROPS] = {"sprites/props.png", 32, 32},
    [SHEET_LOGO] = {"sprites/logo.png", 0, 0},
    [SHEET_FONT] = {"sprites/font.png", GLYPH_WIDTH, GLYPH_HEIGHT},
};

static SDL_Texture *new_texture(SDL_Renderer *renderer, const SDL_Surface *surface)
{
    // Under sdl2-compat, a static texture that is blended in software leaves its target opaque.
    SDL_RendererInfo info;
    bool software =
        SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE);
    SDL_Texture *texture = SDL_CreateTexture(
        renderer, surface->format->format,
        software ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC, surface->w, surface->h);
    if (texture) {
        SDL_UpdateTexture(texture, NULL, surface->pixels, surface->pitch);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND); // for alpha, colour keys and opacity
    }
    return texture;
}

// Takes over `surface`.
static SDL_Texture *to_texture(const Canvas *canvas, SDL_Surface *surface, const char *path,
                               Location named_at, Problems *problems)
{
    SDL_Texture *texture = surface ? new_texture(canvas->renderer, surface) : NULL;
    if (!texture) {
        problems_add(problems, named_at, "cannot load the image %s: %s", path, SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return texture;
}

static int first_opaque_row(const SDL_Surface *surface)
{
    for (int y = surface->h - 1; y >= 0; y--) {
        for (int x = 0; x < surface->w; x++) {
            if (pixel_row(surface, y)[x].a != SDL_ALPHA_OPAQUE) {
                return y + 1;
            }
        }
    }
    return 0;
}

Image canvas_load_image(const Canvas *canvas, const char *path, const SDL_Color *key,
                        Location named_at, Problems *problems)
{
    SDL_Surface *surface = pixels_load(path, key);
    Image image =
        surface ? (Image){NULL, surface->w, surface->h, first_opaque_row(surface)} : (Image){0};
    image.texture = to_texture(canvas, surface, path, named_at, problems);
    return image;
}

// The font is proportional: each glyph takes the width of its ink and one pixel more.
static void measure_glyphs(Canvas *canvas, const SDL_Surface *font)
{
    enum { SPACE_ADVANCE = 4 };
    for (int y = 0; y < SDL_min(font->h, GLYPH_COUNT / GLYPHS_PER_ROW * GLYPH_HEIGHT); y++) {
        const SDL_Color *row = pixel_row(font, y);
        for (int x = 0; x < SDL_min(font->w, GLYPHS_PER_ROW * GLYPH_WIDTH); x++) {
            uint8_t *advance =
                &canvas->glyph_advances[y / GLYPH_HEIGHT * GLYPHS_PER_ROW + x / GLYPH_WIDTH];
            *advance = (uint8_t)SDL_max(*advance, row[x].a ? x % GLYPH_WIDTH + 2 : 0);
        }
    }
    for (int i = 0; i < GLYPH_COUNT; i++) {
        canvas->glyph_advances[i] =
            canvas->glyph_advances[i] ? canvas->glyph_advances[i] : SPACE_ADVANCE;
    }
}

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, const Folders *folders, Problems *problems)
{
    *canvas = (Canvas){.renderer = renderer, .reserved = heap_alloc(1, sizeof(ReservedRects))};
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    bool opened = true;
    for (Sheet sheet = 0; opened && sheet < SHEET_COUNT; sheet++) {
        char *path = folders_asset(folders, SHEETS[sheet].file);
        SDL_Surface *surface = pixels_load(path, NULL);
        if (surface && sheet == SHEET_FONT) {
            measure_glyphs(canvas, surface);
        }
        canvas->sheets[sheet] = to_texture(canvas, surface, path, whole_file("hangtime"), problems);
        opened = canvas->sheets[sheet] != NULL;
        free(path);
    }
    return opened;
}

void canvas_close(Canvas *canvas)
{
    for (Sheet sheet = 0; sheet < SHEET_COUNT && canvas->sheets[sheet]; sheet++) {
        SDL_DestroyTexture(canvas->sheets[sheet]);
    }
    free(canvas->reserved);
    *canvas = (Canvas){0};
}

static void use_colour(const Canvas *canvas, SDL_Color colour)
{
    SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
}

void canvas_fill(const Canvas *canvas, SDL_Rect rect, SDL_Color colour)
{
    if (SDL_IntersectRect(&rect, &(SDL_Rect){0, 0, SDL_MAX_SINT16, SDL_MAX_SINT16}, &rect)) {
        use_colour(canvas, colour);
        SDL_RenderFillRect(canvas->renderer, &rect);
    }
}

// `corner` pixels are left out at each end of each side.
static void draw_sides(const Canvas *canvas, SDL_Rect rect, int corner, SDL_Color colour)
{
    canvas_fill(canvas, (SDL_Rect){rect.x + corner, rect.y, rect.w - 2 * corner, 1}, colour);
    canvas_fill(canvas, (SDL_Rect){rect.x + corner, rect.y + rect.h - 1, rect.w - 2 * corner, 1},
                colour);
    canvas_fill(canvas, (SDL_Rect){rect.x, rect.y + 1, 1, rect.h - 2}, colour);
    canvas_fill(canvas, (SDL_Rect){rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 2}, colour);
}

void canvas_outline(const Canvas *canvas, SDL_Rect rect, SDL_Color colour)
{
    draw_sides(canvas, rect, 0, colour);
}

void canvas_panel(const Canvas *canvas, SDL_Rect rect, SDL_Color fill, SDL_Color border)
{
    canvas_fill(canvas, (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2}, fill);
    draw_sides(canvas, rect, 1, border);
}

void canvas_line(const Canvas *canvas, SDL_Point from, SDL_Point to, SDL_Color colour)
{
    SDL_Rect viewport;
    SDL_RenderGetViewport(canvas->renderer, &viewport);
    if (SDL_IntersectRectAndLine(&viewport, &from.x, &from.y, &to.x, &to.y)) {
        use_colour(canvas, colour);
        SDL_RenderDrawLine(canvas->renderer, from.x, from.y, to.x, to.y);
    }
}

void canvas_dot(const Canvas *canvas, SDL_Point centre, int size, SDL_Color colour)
{
    canvas_fill(canvas, (SDL_Rect){centre.x - size / 2, centre.y - size / 2, size, size}, colour);
}

static SDL_Rect cell_of(Sprite sprite)
{
    int width = SHEETS[sprite.sheet].cell_width;
    int height = SHEETS[sprite.sheet].cell_height;
    return (SDL_Rect){sprite.column * width, sprite.row * height, width, height};
}

void canvas_sprite(const Canvas *canvas, Sprite sprite, int x, int y)
{
    SDL_Rect from = cell_of(sprite);
    SDL_RenderCopy(canvas->renderer, canvas->sheets[sprite.sheet], &from,
                   &(SDL_Rect){x, y, from.w, from.h});
}

static void copy_posed(const Canvas *canvas, SDL_Texture *sheet, SDL_Rect from, SDL_Rect to,
                       Pose pose)
{
    SDL_SetTextureAlphaMod(sheet, with_alpha(UNTINTED, 1 - pose.faded).a);
    SDL_RenderCopyEx(canvas->renderer, sheet, &from, &to, pose.degrees, &pose.pivot,
                     pose.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    SDL_SetTextureAlphaMod(sheet, SDL_ALPHA_OPAQUE);
}

void canvas_sprite_posed(const Canvas *canvas, Sprite sprite, SDL_Rect to, Pose pose)
{
    copy_posed(canvas, canvas->sheets[sprite.sheet], cell_of(sprite), to, pose);
}

static SDL_Rect slice_of(SDL_Rect rect, Axis axis, int from, int to)
{
    return axis == AXIS_X ? (SDL_Rect){rect.x + from, rect.y, to - from, rect.h}
                          : (SDL_Rect){rect.x, rect.y + from, rect.w, to - from};
}

void canvas_sprite_stretched(const Canvas *canvas, Sprite sprite, SDL_Rect to, Pose pose,
                             SpriteStretch stretch)
{
    SDL_Rect cell = cell_of(sprite);
    if (stretch.end_row > 0) {
        int top = stretch.first_row * to.h / cell.h;
        to = slice_of(to, AXIS_Y, top, stretch.end_row * to.h / cell.h);
        cell = slice_of(cell, AXIS_Y, stretch.first_row, stretch.end_row);
        pose.pivot.y -= top;
    }
    if (stretch.extra == 0) {
        copy_posed(canvas, canvas->sheets[sprite.sheet], cell, to, pose);
        return;
    }
    bool across = stretch.axis == AXIS_X;
    int length = across ? to.w : to.h;
    int cuts[] = {0, stretch.line, stretch.line + 1, across ? cell.w : cell.h};
    double scale = (double)(length - stretch.extra) / cuts[3];
    int ends[] = {0, (int)lround(cuts[1] * scale), (int)lround(cuts[2] * scale) + stretch.extra,
                  length};
    if (stretch.leaves_gap) {
        cuts[2] = cuts[1];
        ends[2] = ends[1] + stretch.extra;
    }
    for (int i = 0; i < 3; i += 1 + stretch.leaves_gap) {
        SDL_Rect part = across && pose.mirrored
                            ? slice_of(to, AXIS_X, length - ends[i + 1], length - ends[i])
                            : slice_of(to, stretch.axis, ends[i], ends[i + 1]);
        Pose part_pose = pose;
        part_pose.pivot = (SDL_Point){to.x + pose.pivot.x - part.x, to.y + pose.pivot.y - part.y};
        copy_posed(canvas, canvas->sheets[sprite.sheet],
                   slice_of(cell, stretch.axis, cuts[i], cuts[i + 1]), part, part_pose);
    }
}

void canvas_sprite_tiled(const Canvas *canvas, Sprite sprite, SDL_Rect area)
{
    SDL_Rect cell = cell_of(sprite);
    SDL_Rect viewport;
    SDL_Rect seen;
    SDL_RenderGetViewport(canvas->renderer, &viewport);
    if (!SDL_IntersectRect(&area, &viewport, &seen)) {
        return;
    }
    for (int y = seen.y - (seen.y - area.y) % cell.h; y < seen.y + seen.h; y += cell.h) {
        for (int x = seen.x - (seen.x - area.x) % cell.w; x < seen.x + seen.w; x += cell.w) {
            SDL_Rect to = {x, y, SDL_min(cell.w, area.x + area.w - x),
                           SDL_min(cell.h, area.y + area.h - y)};
            SDL_RenderCopy(canvas->renderer, canvas->sheets[sprite.sheet],
                           &(SDL_Rect){cell.x, cell.y, to.w, to.h}, &to);
        }
    }
}
