#include "app.h"

bool app_open(App *app, const Launch *launch, Problems *problems)
{
    app->folders = launch->folders;
    app->campaign = folders_levels(app->folders, "campaign");
    app->controls.options = &app->saves.options;
    app->desk = desk_new(launch->request);
    app->play.shown = launch->replay;
    saves_open(&app->saves, app->folders, &app->toast);
    if (!launch->level) {
        menus_push(app, &TITLE_SCREEN);
    }
    if (!play_open(app, launch->level ? launch->level : "", problems) ||
        !play_record(app, launch->trace_path, launch->record_path, problems)) {
        return false;
    }
    toast_problems(&app->toast, "", problems); // only warnings are left
    return true;
}

bool app_open_window(App *app, Problems *problems)
{
    return app->video.window ||
           (video_open(&app->video, app->saves.options.full_screen, app->folders, problems) &&
            canvas_open(&app->canvas, app->video.renderer, app->folders, problems));
}

void app_open_devices(App *app)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // the game is as playable without
    audio_open(&app->audio, app->folders);
    audio_set_volumes(&app->audio, &app->saves.options);
    audio_play_music(&app->audio, app->folders, app->play.file.backdrop);
}

void app_close(App *app, Problems *problems)
{
    tuner_free(&app->tuner);
    menus_free(&app->menus);
    play_free(&app->play, problems);
    desk_free(&app->desk);
    saves_close(&app->saves);
    names_free(&app->campaign);
    audio_close(&app->audio);
    canvas_close(&app->canvas);
    video_close(&app->video);
    SDL_Quit();
}

void app_options_changed(App *app)
{
    audio_set_volumes(&app->audio, &app->saves.options);
    video_set_full_screen(&app->video, app->saves.options.full_screen);
    saves_write_options(&app->saves, &app->toast);
}

static void pause_game(App *app)
{
    if (app->menus.depth == 0) {
        menus_push(app, &PAUSE_SCREEN);
    }
}

// What means the same on every screen. Returns whether the event is used up.
static bool handle_everywhere(App *app, const SDL_Event *event)
{
    bool press = event->type == SDL_KEYDOWN && !event->key.repeat;
    SDL_Keysym key = press ? event->key.keysym : (SDL_Keysym){0};
    if (event->type == SDL_QUIT && menus_top(&app->menus) == &UNSAVED_SCREEN) {
        app->quitting = true; // a second signal, or the window closed again, must end the program
    } else if (event->type == SDL_QUIT || (key.sym == SDLK_q && (key.mod & KMOD_CTRL))) {
        action_quit(app, 0, 0);
    } else if (key.scancode == SDL_SCANCODE_F11) {
        app->saves.options.full_screen = !app->saves.options.full_screen;
        app_options_changed(app);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        controls_release_all(&app->controls);
        app->tuner.away = app->tuner.open; // someone editing the file wants to see the arcs change
        if (!app->tuner.open) {
            pause_game(app);
        }
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        app->tuner.away = false;
    } else {
        return false;
    }
    return true;
}

static void handle(App *app, const SDL_Event *event)
{
    if (handle_everywhere(app, event) || (app->menus.depth == 0 && tuner_handle(app, event))) {
        return;
    }
    Nav nav = controls_handle(&app->controls, event);
    if (app->menus.depth > 0) {
        menus_handle(app, event, nav);
    } else if (nav == NAV_PAUSE || nav == NAV_LEAVE) {
        pause_game(app);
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
    elapsed_seconds = min_of(elapsed_seconds, LONGEST_FRAME_SECONDS);

    bool running = app->menus.depth == 0 || app->menus.screens[0]->lets_game_run;
    double speed = running ? app->saves.options.speed_percent / 100.0 : 0;
    speed *= app->menus.depth == 0 ? tuner_control_time(app, elapsed_seconds) : 1;
    play_update(app, elapsed_seconds, speed, tuner_game_width(app));
    tuner_update(app, elapsed_seconds);
    app->toast.seconds_left -= elapsed_seconds;
}

void app_draw(App *app)
{
    SDL_Rect game = {0, 0, tuner_game_width(app), PICTURE_HEIGHT};
    video_begin_frame(&app->video);
    play_draw(app);
    tuner_draw(app);
    menus_draw(app);
    play_draw_banners(app, game.w);
    game.h -= game.w < PICTURE_WIDTH ? TUNER_LEGEND_HEIGHT : 0;
    toast_draw(&app->toast, &app->canvas, game);
    video_present(&app->video);
}
