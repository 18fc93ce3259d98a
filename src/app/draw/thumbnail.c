#include "thumbnail.h"

#include "scene.h"

static SDL_Surface *new_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

// Takes over `from`, which may be NULL.
static SDL_Surface *shrunk(SDL_Surface *from, int width, int height)
{
    SDL_Surface *to = from ? new_surface(width, height) : NULL;
    if (to) {
        SDL_SoftStretchLinear(from, NULL, to, NULL);
    }
    SDL_FreeSurface(from);
    return to;
}

SDL_Texture *thumbnail_make(const char *level, const Tuning *tuning, const Canvas *canvas,
                            const Folders *folders)
{
    Problems ignored = {0}; // they are shown if the level is chosen
    LevelFile file;
    SDL_Surface *picture = new_surface(PICTURE_WIDTH, PICTURE_HEIGHT);
    bool drawn = level_file_load(&file, level, folders, &ignored) && picture &&
                 scene_paint(picture, NULL, &file, tuning, folders, &ignored);
    level_file_free(&file);
    problems_free(&ignored);

    // In two steps, because a linear stretch looks at only two pixels each way.
    picture = shrunk(picture, PICTURE_WIDTH / 2, PICTURE_HEIGHT / 2);
    picture = shrunk(picture, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    SDL_Texture *texture =
        drawn && picture ? SDL_CreateTextureFromSurface(canvas->renderer, picture) : NULL;
    SDL_FreeSurface(picture);
    return texture;
}
