#include "draw/hud.h"
#include "layout.h"

// Ends any drag, typing or rewind.
static void let_go(Ui *ui)
{
    ui->tuner->dragging = ui->game.time.rewinding = false;
    ui->tuner->typing = TYPING_NOTHING;
}

static void closed(Ui *ui)
{
    let_go(ui);
    ui->game.time.paused = ui->game.time.slow = ui->game.time.unfocused = false;
    ui->game.tunings.showing_saved = ui->controls.dpad_taken = false;
}

static void opened(Ui *ui)
{
    Tuner *tuner = ui->tuner;
    closed(ui); // the pause menu may open it a second time
    ui->controls.dpad_taken = true;
    tuner->hover = NO_WIDGET;
    tuner->focus = tuner->was_opened ? tuner->focus : widget_of_key(TUNING_KEYS);
    tuner->was_opened = true;
    overlay_reset(&tuner->overlay);
}

static InputMode input_mode(const Ui *ui)
{
    static const InputMode MODES[] = {[TYPING_NOTHING] = INPUT_TUNER,
                                      [TYPING_VALUE] = INPUT_NUMBER,
                                      [TYPING_PRESET_NAME] = INPUT_NAME};
    return MODES[ui->tuner->typing];
}

Events tuner_tick(Ui *ui)
{
    ui->game.awaits_input = false; // what is being tuned must be seen to move
    Events events = ui_play_tick(ui);
    overlay_react(&ui->tuner->overlay, &ui->game.attempt.world, events);
    return events;
}

static void update(Ui *ui, double elapsed_seconds)
{
    Tuner *tuner = ui->tuner;
    if (tuner->levels_loaded != ui->game.levels_loaded) {
        tuner->levels_loaded = ui->game.levels_loaded;
        overlay_reset(&tuner->overlay);
    }
    if (ui->game.time.rewinding) {
        controls_forget_presses(&ui->controls, ui->game.attempt.world.player.held);
    }
    tuner_repeat_pad(ui, elapsed_seconds);
    Frame frame = game_frame(&ui->game);
    overlay_update(&tuner->overlay, &frame, tuner->dragging, elapsed_seconds);
    checker_ask(ui->game.checker, frame.file, frame.tuning, NULL);
}

static void draw(const Ui *ui)
{
    Frame frame = game_frame(&ui->game);
    const View *view = &ui->scene.camera.view;
    draw_short_hint(&ui->canvas, view, frame.file, &ui->controls);
    if (ui->tuner->overlay.shows_route) {
        checker_draw_finding(ui->game.checker, &ui->canvas, view);
    }
    overlay_draw(&ui->tuner->overlay, &ui->canvas, view, &frame, &ui->game.attempt.trail);
    tuner_draw_panel(ui);
}

const Screen TUNER_SCREEN = {.handle = tuner_handle,
                             .draw = draw,
                             .input_mode = input_mode,
                             .tick = tuner_tick,
                             .update = update,
                             .opened = opened,
                             .covered = let_go,
                             .closed = closed,
                             .room_taken = {TUNER_WIDTH, TUNER_LEGEND_HEIGHT}};
