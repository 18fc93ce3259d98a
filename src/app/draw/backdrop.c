#include "backdrop.h"

#include "hash.h"

#include <stdlib.h>

static const struct {
    const char *suffix;
    double speed; // as a share of the camera's
} LAYERS[BACKDROP_LAYERS] = {{"sky", 0.03}, {"far", 0.15}, {"near", 0.35}};

bool backdrop_load(Backdrop *backdrop, const LevelFile *file, const Canvas *canvas,
                   const Places *places, Problems *problems)
{
    Colour own = file->map.background;
    *backdrop = (Backdrop){.colour = {own.red, own.green, own.blue, SDL_ALPHA_OPAQUE}};
    if (!*file->backdrop && own.alpha > 0) {
        return true;
    }
    Place named_at =
        *file->backdrop ? map_property(file->map.root, "backdrop")->place : whole_file("hangtime");
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        char *path = text_format("%s/backdrops/%s-%s.png", places->assets,
                                 *file->backdrop ? file->backdrop : "meadow", LAYERS[i].suffix);
        if (*file->backdrop && !path_is_file(path)) {
            problems_add(problems, named_at,
                         "unknown backdrop '%s'; use meadow, caves, rooftops or lab",
                         text_excerpt(file->backdrop).text);
        } else {
            backdrop->layers[i] = canvas_load_image(canvas, path, NULL, named_at, problems);
        }
        free(path);
        if (!backdrop->layers[i]) {
            return false;
        }
    }
    SDL_SetTextureBlendMode(backdrop->layers[0], SDL_BLENDMODE_NONE); // opaque, and much faster so
    return true;
}

void backdrop_free(Backdrop *backdrop)
{
    for (int i = 0; i < BACKDROP_LAYERS && backdrop->layers[i]; i++) {
        SDL_DestroyTexture(backdrop->layers[i]);
    }
    *backdrop = (Backdrop){0};
}

void backdrop_draw(const Backdrop *backdrop, const Canvas *canvas, const View *view, double climbed)
{
    if (!backdrop->layers[0]) {
        canvas_fill(canvas, view_screen(view), backdrop->colour);
        return;
    }
    for (int i = 0; i < BACKDROP_LAYERS; i++) {
        SDL_Rect to;
        SDL_QueryTexture(backdrop->layers[i], NULL, NULL, &to.w, &to.h);
        double scrolled = view->corner.x * LAYERS[i].speed;
        int left = -(int)(scrolled - floor(scrolled / to.w) * to.w);
        bool is_sky = i == 0;
        to.y =
            view->height - to.h + (is_sky ? 0 : (int)clamp(climbed * LAYERS[i].speed / 2, 0, to.h));
        if (is_sky && to.y > 0) { // a picture of a tall map: the sky's top colour goes on upward
            SDL_RenderCopy(canvas->renderer, backdrop->layers[i], &(SDL_Rect){0, 0, 1, 1},
                           &(SDL_Rect){0, 0, view->width, to.y});
        }
        for (to.x = left; to.x < view->width; to.x += to.w) {
            SDL_RenderCopy(canvas->renderer, backdrop->layers[i], NULL, &to);
        }
    }
}

void backdrop_draw_strip(const Backdrop *backdrop, const Canvas *canvas, SDL_Rect strip)
{
    enum { BAND_TOP = 165 };
    for (int i = 0; i < BACKDROP_LAYERS && backdrop->layers[i]; i++) {
        SDL_Rect to = {.x = strip.x};
        SDL_QueryTexture(backdrop->layers[i], NULL, NULL, &to.w, &to.h);
        to.y = strip.y - BAND_TOP + PICTURE_HEIGHT - to.h;
        SDL_RenderSetClipRect(canvas->renderer, &strip);
        SDL_RenderCopy(canvas->renderer, backdrop->layers[i], NULL, &to);
        SDL_RenderSetClipRect(canvas->renderer, NULL);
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
