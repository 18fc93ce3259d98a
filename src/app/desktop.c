// The half of video.h that is a window on a desktop. In a browser it is src/web/canvas_window.c.
#include "geometry.h"
#include "system.h"
#include "video.h"

#include <SDL_image.h>
#include <stdlib.h>

// With no display SDL picks a driver that shows nothing, and the game would run unseen.
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    return (chosen && *chosen) || !(text_same(driver, "offscreen") || text_same(driver, "dummy"));
}

static void set_icon(SDL_Window *window, const Folders *folders)
{
    char *path = folders_asset(folders, "icon.png");
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    free(path);
}

SDL_Rect video_fit_window(SDL_Rect usable, SDL_Rect frame)
{
    SDL_Point room = {usable.w - frame.w, usable.h - frame.h};
    int scale = room.x >= 2 * PICTURE_WIDTH && room.y >= 2 * PICTURE_HEIGHT ? 2 : 1;
    SDL_Point size = {SDL_min(scale * PICTURE_WIDTH, room.x),
                      SDL_min(scale * PICTURE_HEIGHT, room.y)};
    return (SDL_Rect){usable.x + frame.x + (room.x - size.x) / 2,
                      usable.y + frame.y + (room.y - size.y) / 2, size.x, size.y};
}

// The desktop less its panels and docks.
static SDL_Rect usable_area(int display)
{
    SDL_Rect area;
    bool known = SDL_GetDisplayUsableBounds(display, &area) == 0 && !SDL_RectEmpty(&area);
    return known ? area : (SDL_Rect){0, 0, 2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT};
}

// For when the real one cannot be measured, as in full screen or on Wayland.
static const SDL_Rect LIKELY_FRAME = {0, 40, 0, 40};

// A window manager reports the frame only some while after the window is shown, if ever.
#define FRAME_WAIT_SECONDS 2

// Returns whether the frame is known.
static bool make_room_for_frame(SDL_Window *window)
{
    SDL_Rect frame = {0};
    if (SDL_GetWindowBordersSize(window, &frame.y, &frame.x, &frame.h, &frame.w) == 0) {
        frame.w += frame.x;
        frame.h += frame.y;
    } else if (text_same(SDL_GetCurrentVideoDriver(), "wayland")) {
        frame = LIKELY_FRAME;
    }
    if (frame.h == 0) {
        return false;
    }
    SDL_Rect fitted = video_fit_window(usable_area(SDL_GetWindowDisplayIndex(window)), frame);
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    if (fitted.w < size.x || fitted.h < size.y) {
        SDL_RestoreWindow(window); // some desktops maximise a window that is too large
        SDL_SetWindowSize(window, fitted.w, fitted.h);
        SDL_SetWindowPosition(window, fitted.x, fitted.y);
    }
    return true;
}

bool video_open(Video *video, bool full_screen, const Folders *folders, Problems *problems)
{
    *video = (Video){.detail = 1};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || !has_display()) {
        return problems_add(problems, whole_file("hangtime"),
                            "no display to open a window on; simulate, measure, check and render "
                            "work without one");
    }
    // Hidden at first: making the renderer may make the window again, and one that was showing
    // would lose the focus, which pauses the game.
    SDL_Rect place = video_fit_window(usable_area(0), full_screen ? LIKELY_FRAME : (SDL_Rect){0});
    video->window =
        SDL_CreateWindow("Hangtime", place.x, place.y, place.w, place.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (video->window) {
        set_icon(video->window, folders);
        SDL_SetWindowMinimumSize(video->window, SDL_min(PICTURE_WIDTH, place.w),
                                 SDL_min(PICTURE_HEIGHT, place.h));
        video->renderer = SDL_CreateRenderer(
            video->window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
    }
    if (!video->renderer) {
        return problems_add(problems, whole_file("hangtime"), "cannot open a window: %s",
                            SDL_GetError());
    }
    SDL_ShowWindow(video->window);
    video->fit_until_seconds = full_screen ? 0 : system_seconds() + FRAME_WAIT_SECONDS;
    return video_make_picture(video, problems);
}

void video_set_full_screen(Video *video, bool full_screen)
{
    video->fit_until_seconds = full_screen ? 0 : video->fit_until_seconds;
    SDL_SetWindowFullscreen(video->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void video_wait(Video *video)
{
    if (system_seconds() < video->fit_until_seconds && make_room_for_frame(video->window)) {
        video->fit_until_seconds = 0;
    }
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(video->window), &mode) == 0;
    // A little faster than the display, so that where vsync works it is what sets the pace.
    double period = 1.0 / (known && mode.refresh_rate > 0 ? mode.refresh_rate + 1 : 60);

    double now = system_seconds();
    video->next_frame_seconds = max_of(video->next_frame_seconds + period, now);
    SDL_Delay((Uint32)((video->next_frame_seconds - now) * 1000));
}
