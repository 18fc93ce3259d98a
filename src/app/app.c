#include "app.h"

#include "draw/game_view.h"
#include "draw/hud.h"
#include "draw/labels.h"
#include "draw/notices.h"
#include "draw/practice.h"
#include "host.h"
#include "screens/onward.h"
#include "tuning/left_drafts.h"

#define SECONDS_AT_GOAL 0.9

bool app_open(App *app, const Launch *launch, Problems *problems)
{
    app->ui.picture = WHOLE_PICTURE;
    app->ui.tuner = &app->tuner;
    app->ui.lesson_ui = &app->lesson_ui;
    screens_start(&app->screens, &app->ui, launch->level ? SCREEN_NONE : SCREEN_TITLE);
    bool opened = ui_open(&app->ui, launch, problems);
    // A trace or a replay is of the game's own cat, so then a lesson's level is played as any
    // other.
    bool plain = launch->replay || launch->trace_path || launch->record_path;
    if (opened && !plain && course_find(&app->ui.game.file) >= 0) {
        screens_obey(&app->screens, OPEN(SCREEN_LESSON));
    }
    if (opened && launch->link && *launch->link) {
        screens_obey(&app->screens, ui_open_link(&app->ui, launch->link));
    }
    // Whoever follows a link came to play it, and is asked only about changes to that.
    const Game *game = &app->ui.game;
    if (opened && game->offered_count > 0 && !launch->replay &&
        (!launch->link || !*launch->link || left_drafts_change_active(game))) {
        screens_obey(&app->screens, OPEN(SCREEN_DRAFTS));
    }
    return opened;
}

void app_open_devices(App *app)
{
    Ui *ui = &app->ui;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // the game is as playable without
    audio_open(&ui->audio, ui->game.folders);
    audio_set_volumes(&ui->audio, &ui->game.saves.options);
    audio_play_music(&ui->audio, ui->game.folders, ui->game.file.backdrop);
}

// What means the same on every screen is handled here, and the rest by the top screen.
void app_handle(App *app, Action action)
{
    ScreenStack *screens = &app->screens;
    Ui *ui = &app->ui;
    if (action.kind == ACTION_CLOSE_WINDOW && screens_top_id(screens) == SCREEN_UNSAVED) {
        screens_obey(screens, QUIT_NOW); // a second signal, or a second close, must end the program
    } else if (action.kind == ACTION_CLOSE_WINDOW || action.kind == ACTION_QUIT) {
        screens_obey(screens, QUIT);
    } else if (action.kind == ACTION_FULL_SCREEN) {
        ui->game.saves.options.full_screen = !ui->game.saves.options.full_screen;
        ui_options_changed(ui);
    } else if (action.kind == ACTION_TEXTURES_LOST) {
        ui_remake_textures(ui);
    } else if (action.kind == ACTION_FOCUS_GAINED) {
        ui->game.time.unfocused = false;
    } else {
        if (action.kind == ACTION_FOCUS_LOST) {
            controls_release_all(&ui->controls);
            ui->game.time.unfocused = screens_have(screens, SCREEN_TUNER);
        }
        screens_handle(screens, action);
    }
}

static SDL_Rect game_area(const App *app)
{
    const Screen *top = screens_top(&app->screens);
    return top->game_area ? top->game_area(app->ui.picture) : app->ui.picture;
}

void app_update(App *app, double elapsed_seconds)
{
    ScreenStack *screens = &app->screens;
    Ui *ui = &app->ui;
    Game *game = &ui->game;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app_handle(app,
                   action_of_event(&event, screens_input_mode(screens), &ui->controls, &ui->video));
    }
    Action repeated = action_of_held_dpad(&ui->controls, elapsed_seconds);
    if (repeated.kind && screens_input_mode(screens) == INPUT_TUNER) {
        app_handle(app, repeated);
    }
    action_listen_for_text(screens_input_mode(screens));
    if (game_watch_files(game, elapsed_seconds)) {
        ui_reset_scene(ui);
    }
    elapsed_seconds = min_of(elapsed_seconds, LONGEST_FRAME_SECONDS);

    game->tuner_open = screens_have(screens, SCREEN_TUNER);
    bool in_menu = screens_top(screens)->build;
    double speed = screens_let_game_run(screens) ? game->saves.options.speed_percent / 100.0 : 0;
    speed *= in_menu ? 1 : game_control_time(game, elapsed_seconds);
    ticker_add(&game->ticker, elapsed_seconds * speed);
    while (speed > 0 && game_take_tick(game)) {
        screens_tick(screens);
    }
    Frame frame = game_frame(game);
    scene_update(&ui->scene, &frame, game_area(app).w, elapsed_seconds, elapsed_seconds * speed);
    game_end_frame(game, elapsed_seconds);
    audio_set_humming(&ui->audio, speed > 0 && frame.world->player.bending && !game_is_over(game));

    if (game->seconds_over > SECONDS_AT_GOAL && !in_menu) {
        screens_obey(screens, onward_from_level(ui));
        if (game_is_over(game) && !screens_top(screens)->build) { // the next room would not load
            screens_obey(screens, OPEN(SCREEN_RESULTS));
        }
    }
    if (screens_top_id(screens) == SCREEN_LESSON && course_find(&game->file) < 0) {
        screens_obey(screens, BACK); // the tuner or a menu over it has gone to another level
    }
    if (screens_top(screens)->update) {
        screens_top(screens)->update(ui, elapsed_seconds);
    }
    ui_print_log(ui);
}

void app_draw(App *app)
{
    Ui *ui = &app->ui;
    bool with_iris = !screens_have(&app->screens, SCREEN_TUNER); // it would hide what is studied
    bool with_hud = !screens_have(&app->screens, SCREEN_TITLE);
    video_begin_frame(&ui->video, ui->scene.camera.view.zoom < 1);
    const Screen *top = screens_top(&app->screens);
    SDL_Rect area = game_area(app);
    labels_clear(&ui->canvas);
    if (!top->hides_game) {
        draw_game(&ui->game, &ui->scene, &ui->canvas, with_iris);
        SDL_Rect below_banners = draw_banners(&ui->game, &ui->canvas, area);
        if (with_hud) {
            draw_hud(&ui->game, &ui->scene, &ui->canvas, &ui->controls, below_banners);
        }
    }
    screens_draw(&app->screens);
    bool covers_game = top->build || top->hides_game;
    if (covers_game) {
        labels_clear(&ui->canvas);
    }
    draw_banners(&ui->game, &ui->canvas, area); // again, as no screen may hide them
    draw_toast(&ui->game.toast, &ui->canvas, area);
    if (!covers_game) {
        draw_practice_labels(&ui->canvas, &ui->scene.camera.view, &ui->game, area);
    }
    video_present(&ui->video);
}
