// The tuner, on the stack of screens.
#include "actions.h"
#include "draw/labels.h"
#include "findings.h"
#include "handles.h"
#include "panel.h"
#include "repair.h"
#include "route.h"
#include "tools.h"
#include "widgets/interact.h"

static void let_go(Ui *ui)
{
    ui->tuner->holds_arc = ui->game.time.rewinding = false;
}

static void return_to_plain_play(Ui *ui)
{
    let_go(ui);
    ui->game.time.paused = ui->game.time.slow = ui->game.time.unfocused = false;
    ui->game.tunings.showing_saved = ui->controls.dpad_taken = ui->scene.looks_away = false;
    ui->tuner->seeks_jump = false;
}

static void covered(Ui *ui)
{
    let_go(ui);
    ui->tuner->widgets_when_left = ui->widgets;
}

static void closed(Ui *ui)
{
    covered(ui);
    return_to_plain_play(ui);
}

static void opened(Ui *ui)
{
    Tuner *tuner = ui->tuner;
    return_to_plain_play(ui); // the pause menu may open it a second time
    ui_list_levels(ui);
    ui->controls.dpad_taken = true;
    ui->widgets = tuner->widgets_when_left;
    widgets_let_go(&ui->widgets);
    if (!ui->widgets.focus.kind) {
        widgets_focus(&ui->widgets, (WidgetId){TUNER_SLIDER, KNOB_JUMP_HEIGHT});
    }
    tuner->moved = NO_KNOB;
    overlay_reset(&tuner->overlay);
}

static InputMode input_mode(const Ui *ui)
{
    (void)ui;
    return INPUT_TUNER;
}

// The slider with the focus comes first.
static KnobsInSight knobs_in_sight(const Ui *ui)
{
    KnobsInSight sight = {.moved = ui->tuner->moved};
    TunerLayout layout;
    tuner_lay_out(&layout, ui);
    for (int i = 0; i < layout.widgets.count; i++) {
        const Widget *widget = &layout.widgets.items[i];
        if (widget->id.kind == TUNER_SLIDER && !widget->hidden) {
            int at = widget_same(widget->id, ui->widgets.focus) ? 0 : sight.count;
            sight.knobs[sight.count++] = sight.knobs[0];
            sight.knobs[at] = widget->id.index;
        }
    }
    return sight;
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
    KnobsInSight sight = knobs_in_sight(ui);
    findings_update(ui, &sight);
    repair_update(ui);
    Frame frame = game_frame(&ui->game);
    overlay_update(&tuner->overlay, &frame, ui->widgets.dragged.kind != 0, elapsed_seconds);
}

static void draw(const Ui *ui)
{
    const Tuner *tuner = ui->tuner;
    Frame frame = game_frame(&ui->game);
    const View *view = &ui->scene.camera.view;
    TunerLayout layout;
    tuner_lay_out(&layout, ui);
    labels_reserve(&ui->canvas, layout.repair_card);
    if (tuner->overlay.shows_route) {
        route_draw(ui->game.checker, &ui->canvas, view);
    }
    overlay_draw(&tuner->overlay, &ui->canvas, view, &frame);
    if (tuner->page == PAGE_KEYS) {
        overlay_draw_figures(&tuner->overlay, &ui->canvas, view, layout.footer.y, &frame,
                             &ui->game.attempt.trail);
    }
    handles_draw(ui, &layout);
    repair_draw(ui, &layout);
    panel_draw(ui, &layout);
}

const Screen TUNER_SCREEN = {.handle = tuner_handle,
                             .draw = draw,
                             .input_mode = input_mode,
                             .tick = tuner_tick,
                             .update = update,
                             .opened = opened,
                             .covered = covered,
                             .closed = closed,
                             .game_area = tuner_game_area};
