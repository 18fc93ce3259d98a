#include "app.h"
#include "layout.h"

#define SLOW_SPEED 0.25

void tuner_let_go(Tuner *tuner)
{
    tuner->dragging = tuner->rewinding = false;
    tuner->typing = TYPING_NOTHING;
}

void tuner_show(App *app, bool open)
{
    Tuner *tuner = &app->tuner;
    tuner_let_go(tuner);
    tuner->open = app->controls.dpad_taken = open;
    tuner->paused = tuner->slow = tuner->away = false;
    tuner->hover = NO_WIDGET;
    app->desk.showing_saved = false;
    overlay_reset(&tuner->overlay);
    if (open && !tuner->checker) {
        tuner->checker = checker_new(app->folders, &app->campaign);
        tuner->focus = widget_of_key(TUNING_KEYS);
    }
}

void tuner_free(Tuner *tuner)
{
    checker_free(tuner->checker);
    tuner->checker = NULL;
}

void tuner_level_changed(Tuner *tuner)
{
    overlay_reset(&tuner->overlay);
    if (tuner->checker) {
        checker_forget(tuner->checker);
    }
}

void tuner_react(Tuner *tuner, const World *world, Events events)
{
    if (tuner->open) {
        overlay_react(&tuner->overlay, world, events);
    }
}

double tuner_control_time(App *app, double elapsed_seconds)
{
    Tuner *tuner = &app->tuner;
    Play *play = &app->play;
    play->attempt.assisted |= tuner->paused || tuner->slow;
    if (!tuner->rewinding) {
        return tuner->paused || tuner->away ? 0 : tuner->slow ? SLOW_SPEED : 1;
    }
    ticker_add(&tuner->rewind_ticker, elapsed_seconds * (tuner->slow ? SLOW_SPEED : 1));
    while (ticker_take(&tuner->rewind_ticker, 1.0 / REWIND_STEPS_A_SECOND)) {
        attempt_rewind(&play->attempt, &play->file.level);
    }
    controls_forget_presses(&app->controls);
    return 0;
}

static bool is_showing(const App *app)
{
    return app->tuner.open && app->menus.depth == 0;
}

void tuner_update(App *app, double elapsed_seconds)
{
    if (!is_showing(app)) {
        return;
    }
    Tuner *tuner = &app->tuner;
    Frame frame = play_frame(app);
    tuner_repeat_pad(app, elapsed_seconds);
    overlay_update(&tuner->overlay, &frame, tuner->dragging, elapsed_seconds);
    checker_ask(tuner->checker, frame.file, frame.tuning);
}

int tuner_game_width(const App *app)
{
    return PICTURE_WIDTH - (is_showing(app) ? TUNER_WIDTH : 0);
}

void tuner_draw(const App *app)
{
    if (is_showing(app)) {
        Frame frame = play_frame(app);
        const View *view = &app->play.scene.camera.view;
        if (app->tuner.overlay.shows_route) {
            checker_draw_finding(app->tuner.checker, &app->canvas, view);
        }
        overlay_draw(&app->tuner.overlay, &app->canvas, view, &frame, &app->play.attempt.trail);
        tuner_draw_panel(app);
    }
}
