// The half of video.h that is a canvas on a page. On a desktop it is src/app/desktop.c.
#include "web.h"

// The page gives the canvas the whole multiple of the picture next above its size on the screen,
// and the browser smooths that down. So it fills any window, and every pixel looks the same size.
bool video_open(Video *video, bool full_screen, const Folders *folders, Problems *problems)
{
    (void)full_screen;
    (void)folders;
    *video = (Video){.detail = 1};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        video->window =
            SDL_CreateWindow("Hangtime", 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT, SDL_WINDOW_OPENGL);
    }
    if (video->window) {
        video->renderer = SDL_CreateRenderer(video->window, -1,
                                             SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE);
    }
    if (!video->renderer) {
        return problems_add(problems, whole_file("hangtime"),
                            "this browser has no WebGL, or it is switched off (%s)",
                            SDL_GetError());
    }
    return video_make_picture(video, problems);
}

void video_set_full_screen(Video *video, bool full_screen)
{
    (void)video;
    page_set_full_screen(full_screen);
}

void web_set_scale(int scale)
{
    SDL_SetWindowSize(web_app.ui.video.window, scale * PICTURE_WIDTH, scale * PICTURE_HEIGHT);
}

void web_note_full_screen(bool full_screen)
{
    web_app.ui.game.saves.options.full_screen = full_screen;
}
