#include "app.h"

#include "draw/font.h"

bool app_open(App *app, const Launch *launch, Problems *problems)
{
    app->places = launch->places;
    app->options = options_defaults();
    app->controls.options = &app->options;
    app->desk = desk_new(launch->request);
    app->play.shown = launch->replay;
    return play_open(app, launch->level ? launch->level : "", problems) &&
           play_record(app, launch->trace_path, launch->record_path, problems);
}

bool app_open_window(App *app, Problems *problems)
{
    return app->video.window ||
           (video_open(&app->video, problems) &&
            canvas_open(&app->canvas, app->video.renderer, app->places, problems));
}

void app_open_devices(App *app)
{
    (void)app;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void app_close(App *app, Problems *problems)
{
    play_free(&app->play, problems);
    desk_free(&app->desk);
    canvas_close(&app->canvas);
    video_close(&app->video);
    SDL_Quit();
}

static void handle(App *app, const SDL_Event *event)
{
    Nav nav = controls_handle(&app->controls, event);
    bool key = event->type == SDL_KEYDOWN && !event->key.repeat;
    if (event->type == SDL_QUIT ||
        (key && event->key.keysym.sym == SDLK_q && (event->key.keysym.mod & KMOD_CTRL))) {
        app->quitting = true;
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        controls_release_all(&app->controls);
        app->paused = true;
    } else if (key && event->key.keysym.scancode == SDL_SCANCODE_F11) {
        app->options.full_screen = !app->options.full_screen;
        video_set_full_screen(&app->video, app->options.full_screen);
    } else if (nav == NAV_PAUSE) {
        app->paused = !app->paused;
    } else if (nav == NAV_RESTART) {
        play_restart(app);
    }
}

void app_update(App *app, double elapsed_seconds)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(app, &event);
    }
    play_watch_files(app, elapsed_seconds);
    play_update(app, app->paused ? 0 : elapsed_seconds, PICTURE_WIDTH);
    app->toast.seconds_left -= elapsed_seconds;
}

void app_draw(App *app)
{
    video_begin_frame(&app->video);
    play_draw(app);
    play_draw_banners(app, PICTURE_WIDTH);
    toast_draw(&app->toast, &app->canvas, WHOLE_PICTURE);
    if (app->paused) {
        font_bubble(&app->canvas, (SDL_Point){320, 180}, WHOLE_PICTURE, (Pen){.colour = CREAM},
                    "Paused. Esc goes on.");
    }
    video_present(&app->video);
}
