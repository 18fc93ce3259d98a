// What each action does in the tuner.
#include "layout.h"
#include "tuning_edit.h"
#include "tuning_save.h"

#include <string.h>

static void scroll_to(Tuner *tuner, int row)
{
    tuner->scroll = SDL_clamp(row, 0, layout_row_count() - LIST_ROWS);
}

static void focus_on(Tuner *tuner, int widget)
{
    tuner->focus = (widget + widget_count()) % widget_count();
    tuner->hover = NO_WIDGET;
    if (widget_key(tuner->focus)) {
        int row = layout_row_of(widget_key(tuner->focus));
        scroll_to(tuner, SDL_clamp(tuner->scroll, row - LIST_ROWS + 1, row - 1));
    }
}

static void focus_next_section(Tuner *tuner, int step)
{
    do {
        focus_on(tuner, tuner->focus + step);
    } while (widget_key(tuner->focus) && !layout_starts_section(widget_key(tuner->focus)));
}

static void save(Ui *ui)
{
    if (!tuning_is_unsaved(tuning_files_active(&ui->game.tunings))) {
        toast_show(&ui->game.toast, TONE_PLAIN, "Nothing has been changed in the tuner.");
    } else if (save_needs_name(&ui->game, ui->game.tunings.active)) {
        typing_begin(ui, TYPING_PRESET_NAME,
                     save_suggested_name(&ui->game, ui->game.tunings.active));
    } else {
        save_tuning(&ui->game, ui->game.tunings.active, "");
    }
}

static void use_tool(Ui *ui, Tool tool)
{
    Tuner *tuner = ui->tuner;
    switch (tool) {
    case TOOL_SAVE:
        save(ui);
        break;
    case TOOL_UNDO:
        edit_undo(&ui->game);
        break;
    case TOOL_RESET:
        edit_reset(&ui->game, NULL);
        break;
    case TOOL_FLIP:
        edit_flip(&ui->game);
        break;
    case TOOL_ROUTE:
        tuner->overlay.shows_route = !tuner->overlay.shows_route;
        break;
    case TOOL_BOXES:
        tuner->overlay.shows_boxes = !tuner->overlay.shows_boxes;
        break;
    case TOOL_PAUSE:
        ui->game.time.paused = !ui->game.time.paused;
        break;
    case TOOL_SLOW:
        ui->game.time.slow = !ui->game.time.slow;
        break;
    case TOOL_REWIND:
        ui->game.time.rewinding = true;
        break;
    case TOOL_STEP:
        ui->game.time.paused = ui->game.attempt.assisted = true;
        tuner_tick(ui);
        break;
    default:
        break;
    }
}

// Left and right, on whatever has the focus. A key held down makes one step of undo.
static void nudge(Ui *ui, int steps, bool repeated)
{
    const TuningKey *key = widget_key(ui->tuner->focus);
    if (key) {
        if (!repeated) {
            edit_remember(&ui->game);
        }
        edit_set(
            &ui->game, key,
            slider_nudge(key, tuning_get(tuning_files_in_force(&ui->game.tunings), key), steps));
    } else if (ui->tuner->focus == PRESET_WIDGET) {
        edit_pick_preset(&ui->game, sign_of(steps));
    } else {
        focus_on(ui->tuner, ui->tuner->focus + sign_of(steps));
    }
}

static void activate(Ui *ui)
{
    const TuningKey *key = widget_key(ui->tuner->focus);
    double value = key ? tuning_get(tuning_files_in_force(&ui->game.tunings), key) : 0;
    if (key && key->choices) {
        edit_remember(&ui->game);
        edit_set(&ui->game, key, value < key->max ? value + 1 : 0);
    } else if (key) {
        typing_begin(ui, TYPING_VALUE, tuner_value_text(key, value));
    } else if (ui->tuner->focus == PRESET_WIDGET) {
        edit_pick_preset(&ui->game, 1);
    } else {
        use_tool(ui, widget_tool(ui->tuner->focus));
    }
}

static void drag_to(Ui *ui, int x)
{
    const TuningKey *key = widget_key(ui->tuner->focus);
    SDL_Rect slider = layout_slider_rect(layout_row_rect(0, 0));
    if (key) {
        edit_set(&ui->game, key, slider_value(key, (double)(x - slider.x) / slider.w));
    }
}

static void click(Ui *ui, SDL_Point at, bool resets)
{
    enum { SLIDER_SLACK = 3 };
    Tuner *tuner = ui->tuner;
    int widget = layout_widget_at(at, tuner->scroll);
    if (widget == NO_WIDGET) {
        return;
    }
    tuner->focus = widget;
    SDL_Rect rect = layout_widget_rect(widget, tuner->scroll);
    SDL_Rect slider = layout_slider_rect(rect);
    const TuningKey *key = widget_key(widget);
    if (resets) {
        if (key) {
            edit_reset(&ui->game, key);
        }
    } else if (widget == PRESET_WIDGET) {
        edit_pick_preset(&ui->game, at.x < rect.x + rect.w / 2 ? -1 : 1);
    } else if (key && at.x < slider.x - SLIDER_SLACK) {
        return; // its name: only to read its help
    } else if (key && !key->choices && at.x <= slider.x + slider.w + SLIDER_SLACK) {
        edit_remember(&ui->game);
        tuner->dragging = true;
        drag_to(ui, at.x);
    } else {
        activate(ui);
    }
}

static Request perform(Ui *ui, Action action)
{
    Tuner *tuner = ui->tuner;
    const TuningKey *key = widget_key(tuner->focus);
    // A pad has nothing to type a number with, so it resets it instead.
    if (action.kind == ACTION_ACTIVATE && action.from_pad && key && !key->choices) {
        action.kind = ACTION_ERASE;
    }
    switch (action.kind) {
    case ACTION_NEXT_WIDGET:
        focus_on(tuner, tuner->focus + action.value);
        break;
    case ACTION_NEXT_SECTION:
        focus_next_section(tuner, action.value);
        break;
    case ACTION_NEXT_PRESET:
        edit_pick_preset(&ui->game, action.value);
        break;
    case ACTION_NUDGE:
        nudge(ui, action.value, action.repeat);
        break;
    case ACTION_ACTIVATE:
        activate(ui);
        break;
    case ACTION_ERASE:
        if (key) {
            edit_reset(&ui->game, key);
        }
        break;
    case ACTION_TOOL:
        if (!action.repeat || action.value == TOOL_STEP || action.value == TOOL_UNDO) {
            use_tool(ui, (Tool)action.value);
        }
        break;
    case ACTION_TEXT:
        if (key && strchr("0123456789.-", action.text[0])) {
            typing_begin(ui, TYPING_VALUE, (Word){0});
            typing_handle(ui, action);
        }
        break;
    case ACTION_CLICK:
    case ACTION_OTHER_CLICK:
        click(ui, action.at, action.kind == ACTION_OTHER_CLICK);
        break;
    case ACTION_SCROLL:
        scroll_to(tuner, tuner->scroll + (tuner->dragging ? 0 : 3 * action.value));
        tuner->hover = NO_WIDGET;
        break;
    case ACTION_POINT:
        tuner->hover = tuner->dragging ? NO_WIDGET : layout_widget_at(action.at, tuner->scroll);
        if (tuner->dragging) {
            drag_to(ui, action.at.x);
        }
        break;
    case ACTION_FOCUS_LOST: // no pause menu: someone editing the file wants to see the arcs change
        break;
    default:
        return PASS;
    }
    return STAY;
}

void tuner_repeat_pad(Ui *ui, double elapsed_seconds)
{
    ui->tuner->repeat_seconds -= elapsed_seconds;
    if (ui->tuner->repeat_seconds <= 0 && ui->tuner->typing == TYPING_NOTHING) {
        ui->tuner->repeat_seconds = 0.06;
        perform(ui, action_of_held_dpad(&ui->controls));
    }
}

Request tuner_handle(Ui *ui, Action action)
{
    Tuner *tuner = ui->tuner;
    if (action.kind == ACTION_TOGGLE_TUNER) {
        return BACK;
    }
    bool on_rewind = widget_tool(tuner->focus) == TOOL_REWIND;
    if (action.kind == ACTION_END_CLICK || action.kind == ACTION_END_REWIND ||
        (action.kind == ACTION_RELEASE && on_rewind)) {
        ui->game.time.rewinding = false;
    }
    tuner->dragging &= action.kind != ACTION_END_CLICK;
    ui->game.time.unfocused &= !(action.from_key || action.from_pad);
    if (tuner->typing != TYPING_NOTHING && typing_handle(ui, action)) {
        return STAY;
    }
    tuner->repeat_seconds = action.from_pad ? 0.35 : tuner->repeat_seconds;
    return perform(ui, action);
}
