#include "render.h"

#include "draw/scene.h"
#include "file_out.h"

#include <SDL_image.h>

enum { MOST_MEGAPIXELS = 256, MOST_SIDE_PX = 1 << 20 };

// Like Tiled's own export, it grows to hold layers that are offset.
static Box picture_box(const Map *map)
{
    Box cells = box_at(
        (double)map->cells.x * map->tile_width, (double)map->cells.y * map->tile_height,
        (double)map->cells.width * map->tile_width, (double)map->cells.height * map->tile_height);
    Box box = cells;
    for (int i = 0; i < map->layer_count; i++) {
        box = box_union(box, box_moved(cells, map->layers[i].offset));
    }
    return (Box){vec(floor(box.min.x), floor(box.min.y)), vec(ceil(box.max.x), ceil(box.max.y))};
}

// Blending onto transparency leaves each colour multiplied by its alpha, which PNG does not expect.
static void divide_by_alpha(SDL_Surface *surface)
{
    SDL_Color *pixels = surface->pixels;
    for (SDL_Color *pixel = pixels; pixel < pixels + (ptrdiff_t)surface->w * surface->h; pixel++) {
        Uint8 *channels[] = {&pixel->r, &pixel->g, &pixel->b};
        for (int i = 0; pixel->a > 0 && pixel->a < SDL_ALPHA_OPAQUE && i < 3; i++) {
            *channels[i] = (Uint8)SDL_min((*channels[i] * 255 + pixel->a / 2) / pixel->a, 255);
        }
    }
}

static size_t write_to_stream(SDL_RWops *ops, const void *bytes, size_t size, size_t count)
{
    return fwrite(bytes, size, count, ops->hidden.unknown.data1);
}

static bool save_png(SDL_Surface *surface, const char *path, Problems *problems)
{
    FileOut out;
    if (!file_out_open(&out, path, problems)) {
        return false;
    }
    SDL_RWops ops = {.write = write_to_stream, .hidden.unknown.data1 = out.stream};
    if (IMG_SavePNG_RW(surface, &ops, 0) != 0) {
        file_out_abandon(&out);
        return problems_add(problems, whole_file(path), "cannot write: %s", SDL_GetError());
    }
    return file_out_commit(&out, problems);
}

bool render_to_png(const LevelFile *file, const Tuning *tuning, const char *path,
                   const Folders *folders, Problems *problems)
{
    Box box = picture_box(&file->map);
    if (tuning) {
        box = box_union(box, file->level.bounds);
        box.max.y = ceil(box.max.y); // a ground line need not be on a whole pixel
    }
    Vec size = box_size(box);
    SDL_Surface *surface = NULL;
    if (size.x * size.y <= MOST_MEGAPIXELS * 1e6 && max_of(size.x, size.y) < MOST_SIDE_PX) {
        surface =
            SDL_CreateRGBSurfaceWithFormat(0, (int)size.x, (int)size.y, 32, SDL_PIXELFORMAT_RGBA32);
    }
    if (!surface) {
        return problems_add(problems, whole_file(file->name),
                            "a picture of %.0f x %.0f px is too large: the limit is %d megapixels",
                            size.x, size.y, MOST_MEGAPIXELS);
    }
    bool painted = scene_paint(surface, &box.min, file, tuning, folders, problems);
    divide_by_alpha(surface);
    bool saved = painted && save_png(surface, path, problems);
    SDL_FreeSurface(surface);
    IMG_Quit();
    return saved;
}
