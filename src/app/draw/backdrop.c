#include "backdrop.h"

#include "hash.h"

#include <stdlib.h>

static const struct {
    const char *suffix;
    double speed; // as a share of the camera's
} LAYERS[BACKDROP_LAYERS] = {{"sky", 0.03}, {"far", 0.15}, {"near", 0.35}};

static char *layer_path(const LevelFile *file, const Folders *folders, const char *suffix)
{
    return text_format("%s/backdrops/%s-%s.png", folders->assets,
                       *file->backdrop ? file->backdrop : "meadow", suffix);
}

bool backdrop_load(Backdrop *backdrop, const LevelFile *file, const Canvas *canvas,
                   const Folders *folders, Problems *problems)
{
    Colour own = file->map.background;
    *backdrop = (Backdrop){.colour = {own.red, own.green, own.blue, SDL_ALPHA_OPAQUE}};
    if (!*file->backdrop && own.alpha > 0) {
        return true;
    }
    Location named_at = *file->backdrop ? label_property(&file->map.label, "backdrop")->where
                                        : whole_file("hangtime");
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        char *path = layer_path(file, folders, LAYERS[i].suffix);
        if (*file->backdrop && !path_is_file(path)) {
            problems_add(problems, named_at,
                         "unknown backdrop '%s'; use meadow, caves, rooftops or lab",
                         text_excerpt(file->backdrop).text);
        } else {
            backdrop->layers[i] = canvas_load_image(canvas, path, NULL, named_at, problems);
        }
        free(path);
        if (!backdrop->layers[i].texture) {
            return false;
        }
    }
    char *path = layer_path(file, folders, "sky-plain");
    bool has_plain = path_is_file(path);
    if (has_plain) {
        backdrop->plain_sky = canvas_load_image(canvas, path, NULL, named_at, problems);
    }
    free(path);
    return !has_plain || backdrop->plain_sky.texture;
}

void backdrop_free(Backdrop *backdrop)
{
    for (int i = 0; i < BACKDROP_LAYERS && backdrop->layers[i].texture; i++) {
        SDL_DestroyTexture(backdrop->layers[i].texture);
    }
    if (backdrop->plain_sky.texture) {
        SDL_DestroyTexture(backdrop->plain_sky.texture);
    }
    *backdrop = (Backdrop){0};
}

// Draws the rows of a layer from `first` up to `end`, repeated across the view from `corner`.
static void draw_rows(const Canvas *canvas, const View *view, const Image *layer, SDL_Point corner,
                      int first, int end, SDL_BlendMode mode)
{
    SDL_Rect from = {0, first, layer->width, end - first};
    SDL_SetTextureBlendMode(layer->texture, mode);
    for (int x = corner.x; from.h > 0 && x < view->width; x += layer->width) {
        SDL_RenderCopy(canvas->renderer, layer->texture, &from,
                       &(SDL_Rect){x, corner.y + first, from.w, from.h});
    }
    SDL_SetTextureBlendMode(layer->texture, SDL_BLENDMODE_BLEND);
}

static SDL_Point layer_corner(const Backdrop *backdrop, int index, const View *view, double climbed)
{
    const Image *layer = &backdrop->layers[index];
    double scrolled = view->corner.x / view->sprite_px * LAYERS[index].speed;
    double sunk = index == 0 ? 0 : clamp(climbed * LAYERS[index].speed / 2, 0, layer->height);
    return (SDL_Point){-(int)(scrolled - floor(scrolled / layer->width) * layer->width),
                       view->height - layer->height + (int)sunk};
}

// Without a graphics card every pixel counts. So a layer stops where the next one covers it, and
// only its skyline is blended.
void backdrop_draw(const Backdrop *backdrop, const Canvas *canvas, const View *view, double climbed)
{
    const Image *sky = &backdrop->layers[0];
    if (!sky->texture) {
        canvas_fill(canvas, view_screen(view), backdrop->colour);
        return;
    }
    if (view->height > sky->height) { // a picture of a tall map: the sky's top colour goes on up
        SDL_RenderCopy(canvas->renderer, sky->texture, &(SDL_Rect){0, 0, 1, 1},
                       &(SDL_Rect){0, 0, view->width, view->height - sky->height});
    }
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        const Image *layer = &backdrop->layers[i];
        SDL_Point corner = layer_corner(backdrop, i, view, climbed);
        int covered_from =
            i + 1 == BACKDROP_LAYERS
                ? view->height
                : layer_corner(backdrop, i + 1, view, climbed).y + layer[1].opaque_from;
        int end = SDL_min(layer->height, covered_from - corner.y);
        if (i == 0 && view->width > sky->width && backdrop->plain_sky.texture) {
            // A picture of a wide map: the sun or moon is only in the first copy.
            SDL_RenderCopy(canvas->renderer, sky->texture, NULL,
                           &(SDL_Rect){0, corner.y, sky->width, sky->height});
            layer = &backdrop->plain_sky;
            corner.x = sky->width;
        }
        draw_rows(canvas, view, layer, corner, 0, SDL_min(layer->opaque_from, end),
                  SDL_BLENDMODE_BLEND);
        draw_rows(canvas, view, layer, corner, layer->opaque_from, end, SDL_BLENDMODE_NONE);
    }
}

// Each stretch of ground has a prop or none, chosen by its number, so they stay where they are.
static void draw_props(const Canvas *canvas, const View *view, double ground_y)
{
    enum { STRETCH_PX = 72, PROP_PX = 32, PROP_KINDS = 8, CHOICES = 11 };
    Box seen = view_box(view);
    int64_t last = (int64_t)floor(seen.max.x / STRETCH_PX);
    for (int64_t stretch = (int64_t)floor(seen.min.x / STRETCH_PX); stretch <= last; stretch++) {
        uint64_t dice = hash_mix(hash_mix(0, (uint64_t)stretch), 0);
        double x = (double)stretch * STRETCH_PX + (double)((dice >> 32) % (STRETCH_PX - PROP_PX));
        SDL_Point at = view_point(view, vec(x, ground_y - PROP_PX));
        if (dice % CHOICES < PROP_KINDS) {
            canvas_sprite(canvas, (Sprite){SHEET_PROPS, (int)(dice % CHOICES), 0}, at.x, at.y);
        }
    }
}

void backdrop_draw_ground(const LevelFile *file, const Canvas *canvas, const View *view)
{
    enum { GROUND_WIDTH = 64, SURFACE_HEIGHT = 16 };
    double ground_y = file->level.ground_y;
    if (isinf(ground_y)) {
        return;
    }
    if (!file->path) {
        draw_props(canvas, view, ground_y);
    }
    SDL_Point at =
        view_point(view, vec(floor(view->corner.x / GROUND_WIDTH) * GROUND_WIDTH, ground_y));
    int width = view->width - at.x;
    canvas_sprite_tiled(canvas, (Sprite){SHEET_GROUND, 0, 0},
                        (SDL_Rect){at.x, at.y, width, SURFACE_HEIGHT});
    canvas_sprite_tiled(canvas, (Sprite){SHEET_GROUND, 0, 1},
                        (SDL_Rect){at.x, at.y + SURFACE_HEIGHT, width, view->height - at.y});
}
