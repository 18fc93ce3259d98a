// What each key and pad button does in the tuner.
#include "layout.h"
#include "tuning_edit.h"

#include <string.h>

static Knob knob_of(WidgetId widget)
{
    return widget.kind == WIDGET_SLIDER ? widget.index : NO_KNOB;
}

static bool has_choices(Knob knob)
{
    return knob_key(knob) && knob_key(knob)->choices;
}

void tuner_scroll_to(Tuner *tuner, int row)
{
    tuner->scroll = SDL_clamp(row, 0, layout_key_row_count() - LIST_ROWS);
}

static void focus_on(Tuner *tuner, WidgetId widget)
{
    tuner->focus = widget;
    tuner->hover = (WidgetId){WIDGET_NONE};
    if (knob_key(knob_of(widget))) {
        int row = layout_key_row(knob_key(widget.index));
        tuner_scroll_to(tuner, SDL_clamp(tuner->scroll, row - LIST_ROWS + 1, row - 1));
    }
}

// A focus whose widget has gone, as a fix does once it is used, starts again from the verdict.
static const Placed *focused(const Layout *layout, const Tuner *tuner)
{
    const Placed *placed = layout_find(layout, tuner->focus);
    return placed ? placed : layout_find(layout, (WidgetId){WIDGET_HERE});
}

// In a row of marks, the focus lands on the first that is broken.
static void focus_next_row(Ui *ui, int step)
{
    Layout layout = layout_of(ui);
    int row = (focused(&layout, ui->tuner)->row + step + layout.rows) % layout.rows;
    bool on_broken = false;
    for (int i = layout.count - 1; i >= 0; i--) {
        WidgetId widget = layout.items[i].widget;
        bool broken = widget.kind == WIDGET_MARK && mark_is_broken(ui, widget.index);
        if (layout.items[i].row == row && (broken || !on_broken)) {
            focus_on(ui->tuner, widget);
            on_broken = broken;
        }
    }
}

static void focus_along_row(Ui *ui, int step)
{
    Layout layout = layout_of(ui);
    const Placed *placed = focused(&layout, ui->tuner);
    ptrdiff_t next = placed - layout.items + step;
    if (next >= 0 && next < layout.count && layout.items[next].row == placed->row) {
        focus_on(ui->tuner, layout.items[next].widget);
    }
}

static void focus_next_section(Ui *ui, int step)
{
    const TuningKey *key;
    do {
        focus_next_row(ui, step);
        key = knob_key(knob_of(ui->tuner->focus));
    } while (key && !layout_starts_section(key));
}

void tuner_turn(Ui *ui, Knob knob, double value)
{
    edit_turn(&ui->game, knob, value);
    ui->tuner->moved = knob;
}

void tuner_reset(Ui *ui, Knob knob)
{
    edit_reset_knob(&ui->game, knob);
    ui->tuner->moved = knob;
}

// A key held down makes one step of undo. A step of time may be less than a tick, so it can take
// several to be felt.
static void nudge_knob(Ui *ui, Knob knob, int steps, bool repeated)
{
    enum { MOST_TRIES = 5 };
    if (!repeated) {
        edit_remember(&ui->game);
    }
    KnobScale scale = value_scale(ui, knob);
    double before = value_in_force(ui, knob);
    for (int i = 0; i < MOST_TRIES && value_in_force(ui, knob) == before; i++) {
        tuner_turn(ui, knob, scale_nudge(&scale, before, steps + i * sign_of(steps)));
    }
}

// Left and right, on whatever has the focus.
static void nudge(Ui *ui, int steps, bool repeated)
{
    WidgetId focus = ui->tuner->focus;
    if (focus.kind == WIDGET_SLIDER) {
        nudge_knob(ui, focus.index, steps, repeated);
    } else if (focus.kind == WIDGET_PRESET) {
        edit_pick_preset(&ui->game, sign_of(steps));
    } else {
        focus_along_row(ui, sign_of(steps));
    }
    if (ui->tuner->focus.kind == WIDGET_PAGE) {
        ui->tuner->page = (Page)ui->tuner->focus.index;
    }
}

static void turn_page(Tuner *tuner, Page page)
{
    tuner->page = page;
    focus_on(tuner, (WidgetId){WIDGET_SLIDER,
                               page == PAGE_KEYS ? knob_of_key(TUNING_KEYS) : KNOB_JUMP_HEIGHT});
}

static void activate_slider(Ui *ui, Knob knob)
{
    double value = value_in_force(ui, knob);
    if (has_choices(knob)) {
        edit_remember(&ui->game);
        tuner_turn(ui, knob, value < knob_key(knob)->max ? value + 1 : 0);
    } else {
        typing_begin(ui, TYPING_VALUE, value_number(ui, knob, value));
    }
}

Request tuner_activate(Ui *ui, WidgetId widget)
{
    switch (widget.kind) {
    case WIDGET_PAGE:
        turn_page(ui->tuner, (Page)widget.index);
        break;
    case WIDGET_CLOSE:
        return BACK;
    case WIDGET_PRESET:
        edit_pick_preset(&ui->game, 1);
        break;
    case WIDGET_SLIDER:
        activate_slider(ui, widget.index);
        break;
    case WIDGET_HERE:
    case WIDGET_MARK:
        return repair_visit(ui, widget.index);
    case WIDGET_SUMMARY:
        return repair_visit(ui, marks_next_broken(ui));
    case WIDGET_FIX:
        repair_apply(ui, widget.index);
        break;
    case WIDGET_TOOL:
        return tool_use(ui, (Tool)widget.index);
    default:
        break;
    }
    return STAY;
}

// Returns whether the action is used up.
static bool move_arc(Ui *ui, Action action)
{
    if (action.kind == ACTION_NEXT_WIDGET) {
        nudge_knob(ui, KNOB_JUMP_HEIGHT, -action.value, action.repeat);
    } else if (action.kind == ACTION_NUDGE) {
        nudge_knob(ui, KNOB_AIR_TIME, action.value, action.repeat);
    } else if (action.kind == ACTION_ACTIVATE || action.kind == ACTION_PAUSE) {
        ui->tuner->holds_arc = false;
    } else {
        return false;
    }
    return true;
}

static Request perform(Ui *ui, Action action)
{
    Tuner *tuner = ui->tuner;
    Knob knob = knob_of(tuner->focus);
    if (tuner->holds_arc && move_arc(ui, action)) {
        return STAY;
    }
    // A pad has nothing to type a number with, so it resets it instead.
    if (action.kind == ACTION_ACTIVATE && action.from_pad && knob != NO_KNOB &&
        !has_choices(knob)) {
        action.kind = ACTION_ERASE;
    }
    switch (action.kind) {
    case ACTION_NEXT_WIDGET:
        focus_next_row(ui, action.value);
        break;
    case ACTION_NEXT_SECTION:
        focus_next_section(ui, action.value);
        break;
    case ACTION_NEXT_PAGE:
        turn_page(tuner, tuner->page == PAGE_KEYS ? PAGE_BASICS : PAGE_KEYS);
        break;
    case ACTION_NEXT_PRESET:
        edit_pick_preset(&ui->game, action.value);
        break;
    case ACTION_NUDGE:
        nudge(ui, action.value, action.repeat);
        break;
    case ACTION_ACTIVATE:
        return action.repeat ? STAY : tuner_activate(ui, tuner->focus);
    case ACTION_ERASE:
        if (knob != NO_KNOB) {
            tuner_reset(ui, knob);
        }
        break;
    case ACTION_TOOL:
        return !action.repeat || action.value == TOOL_STEP || action.value == TOOL_UNDO
                   ? tool_use(ui, (Tool)action.value)
                   : STAY;
    case ACTION_TEXT:
        if (knob != NO_KNOB && strchr("0123456789.-", action.text[0])) {
            typing_begin(ui, TYPING_VALUE, (Word){0});
            typing_handle(ui, action);
        }
        break;
    case ACTION_FOCUS_LOST: // no pause menu: someone editing the file wants to see the arcs change
        break;
    default:
        return pointer_handle(ui, action);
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
    bool on_rewind = widget_same(tuner->focus, (WidgetId){WIDGET_TOOL, TOOL_REWIND});
    if (action.kind == ACTION_END_CLICK || action.kind == ACTION_END_REWIND ||
        (action.kind == ACTION_RELEASE && on_rewind)) {
        ui->game.time.rewinding = false;
    }
    ui->game.time.unfocused &= !(action.from_key || action.from_pad);
    if (tuner->typing != TYPING_NOTHING && typing_handle(ui, action)) {
        return STAY;
    }
    tuner->repeat_seconds = action.from_pad ? 0.35 : tuner->repeat_seconds;
    return perform(ui, action);
}
