#include "draw/labels.h"
#include "layout.h"

#include <string.h>

#define SEARCH_SECONDS_A_FRAME 0.005 // where the search has no thread of its own

// Ends any drag, typing or rewind.
static void let_go(Ui *ui)
{
    ui->tuner->drag = (Drag){0};
    ui->tuner->holds_arc = ui->game.time.rewinding = false;
    ui->tuner->typing = TYPING_NOTHING;
}

static void closed(Ui *ui)
{
    let_go(ui);
    ui->game.time.paused = ui->game.time.slow = ui->game.time.unfocused = false;
    ui->game.tunings.showing_saved = ui->controls.dpad_taken = ui->scene.looks_away = false;
    ui->tuner->seeks_jump = false;
}

static void opened(Ui *ui)
{
    Tuner *tuner = ui->tuner;
    closed(ui); // the pause menu may open it a second time
    ui_list_levels(ui);
    ui->controls.dpad_taken = true;
    tuner->hover = (WidgetId){WIDGET_NONE};
    tuner->focus = tuner->was_opened ? tuner->focus : (WidgetId){WIDGET_SLIDER, KNOB_JUMP_HEIGHT};
    tuner->moved = NO_KNOB;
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
    return ui_play_tick(ui);
}

// The slider with the focus comes first.
static KnobsInSight knobs_in_sight(const Ui *ui)
{
    KnobsInSight sight = {.moved = ui->tuner->moved};
    Layout layout = layout_of(ui);
    for (const Placed *placed = layout.items; placed < layout.items + layout.count; placed++) {
        if (placed->widget.kind == WIDGET_SLIDER && !SDL_RectEmpty(&placed->rect)) {
            int at = widget_same(placed->widget, ui->tuner->focus) ? 0 : sight.count;
            sight.knobs[sight.count++] = sight.knobs[0];
            sight.knobs[at] = placed->widget.index;
        }
    }
    return sight;
}

// Beside the plain controls, a fix by a key is shown only if none of those has one.
static void take_fixes(Findings *findings, const CheckResults *results, Page page)
{
    bool plain_only = false;
    for (int i = 0; i < results->fix_count; i++) {
        plain_only |= page == PAGE_BASICS && !knob_key(results->fixes[i].knob);
    }
    findings->fix_count = 0;
    for (int i = 0; i < results->fix_count; i++) {
        if (!plain_only || !knob_key(results->fixes[i].knob)) {
            findings->fixes[findings->fix_count++] = results->fixes[i];
        }
    }
}

static void ask_checker(Ui *ui)
{
    LiveChecker *checker = ui->game.checker;
    KnobsInSight sight = knobs_in_sight(ui);
    live_checker_ask(checker, &ui->game.file, game_tuning(&ui->game), &sight);
    if (!ui->in_browser) {
        live_checker_work(checker, SEARCH_SECONDS_A_FRAME);
    }

    Findings *findings = &ui->tuner->findings;
    const CheckResults *results = live_checker_hold(checker);
    memcpy(findings->verdicts, results->verdicts, sizeof findings->verdicts);
    findings->others = results->pack;
    findings->verdict_count = results->verdict_count;
    findings->blocked = results->blocked;
    take_fixes(findings, results, ui->tuner->page);
    findings->fixes_done = results->fixes_done;
    live_checker_release(checker);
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
    ask_checker(ui);
    repair_update(ui);
    Frame frame = game_frame(&ui->game);
    overlay_update(&tuner->overlay, &frame, tuner->drag.widget.kind != WIDGET_NONE,
                   elapsed_seconds);
}

static void draw(const Ui *ui)
{
    const Tuner *tuner = ui->tuner;
    Frame frame = game_frame(&ui->game);
    const View *view = &ui->scene.camera.view;
    if (mark_is_broken(ui, 0)) {
        labels_reserve(&ui->canvas, REPAIR_CARD);
    }
    if (tuner->overlay.shows_route) {
        route_draw(ui->game.checker, &ui->canvas, view);
    }
    overlay_draw(&tuner->overlay, &ui->canvas, view, &frame);
    if (tuner->page == PAGE_KEYS) {
        overlay_draw_figures(&tuner->overlay, &ui->canvas, view, &frame, &ui->game.attempt.trail);
    }
    handles_draw(ui);
    repair_draw(ui);
    panel_draw(ui);
}

const Screen TUNER_SCREEN = {.handle = tuner_handle,
                             .draw = draw,
                             .input_mode = input_mode,
                             .tick = tuner_tick,
                             .update = update,
                             .opened = opened,
                             .covered = let_go,
                             .closed = closed,
                             .room_taken = {TUNER_WIDTH, TUNER_FOOTER_HEIGHT}};
