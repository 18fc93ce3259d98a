#include "video.h"

#include "geometry.h"

#include <math.h>

bool video_make_picture(Video *video, Problems *problems)
{
    SDL_Texture *picture =
        SDL_CreateTexture(video->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                          video->detail * PICTURE_WIDTH, video->detail * PICTURE_HEIGHT);
    if (!picture) {
        return problems_add(problems, whole_file("hangtime"), "cannot draw in the window: %s",
                            SDL_GetError());
    }
    if (video->picture) {
        SDL_DestroyTexture(video->picture);
    }
    video->picture = picture;
    return true;
}

void video_close(Video *video)
{
    if (video->renderer) {
        SDL_DestroyRenderer(video->renderer);
    }
    if (video->window) {
        SDL_DestroyWindow(video->window);
    }
    *video = (Video){0};
}

// Where the picture goes in the window, in real pixels.
static SDL_Rect picture_rect(const Video *video, SDL_Point *window_size)
{
    SDL_GetRendererOutputSize(video->renderer, &window_size->x, &window_size->y);
    double scale =
        min_of((double)window_size->x / PICTURE_WIDTH, (double)window_size->y / PICTURE_HEIGHT);
    scale = scale < 1 ? max_of(scale, 0.01) : floor(scale);
    int width = (int)(scale * PICTURE_WIDTH);
    int height = (int)(scale * PICTURE_HEIGHT);
    return (SDL_Rect){(window_size->x - width) / 2, (window_size->y - height) / 2, width, height};
}

void video_begin_frame(Video *video, bool detailed)
{
    SDL_Point size;
    int before = video->detail;
    video->detail = detailed ? SDL_max(picture_rect(video, &size).w / PICTURE_WIDTH, 1) : 1;
    if (video->detail != before) {
        Problems problems = {0};
        video->detail = video_make_picture(video, &problems) ? video->detail : before;
        problems_free(&problems); // the picture that there was will do
    }
    SDL_SetRenderTarget(video->renderer, video->picture);
    SDL_RenderSetScale(video->renderer, (float)video->detail, (float)video->detail);
}

void video_present(Video *video)
{
    SDL_SetRenderTarget(video->renderer, NULL);
    SDL_Point size;
    SDL_Rect rect = picture_rect(video, &size);
    SDL_SetRenderDrawColor(video->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(video->renderer);
    SDL_RenderCopy(video->renderer, video->picture, NULL, &rect);
    SDL_RenderPresent(video->renderer);
}

SDL_Point video_picture_point(const Video *video, int x, int y)
{
    SDL_Point real;
    SDL_Point reported;
    SDL_Rect rect = picture_rect(video, &real);
    SDL_GetWindowSize(video->window, &reported.x, &reported.y);
    double density = (double)real.x / max_of(reported.x, 1);
    return (SDL_Point){(int)floor((x * density - rect.x) * PICTURE_WIDTH / rect.w),
                       (int)floor((y * density - rect.y) * PICTURE_HEIGHT / rect.h)};
}
