#include "actions.h"

#include "findings.h"
#include "handles.h"
#include "repair.h"
#include "tools.h"
#include "tuning/tuning_edit.h"
#include "tuning/tuning_save.h"
#include "values.h"
#include "widgets/interact.h"

#include <string.h>

static WidgetEvent hand_to_widgets(Ui *ui, Action action)
{
    TunerLayout layout;
    tuner_lay_out(&layout, ui);
    return widgets_handle(&ui->widgets, &layout.widgets, action);
}

static void turn_page(Ui *ui, TunerPage page)
{
    ui->tuner->page = page;
    widgets_focus(
        &ui->widgets,
        (WidgetId){TUNER_SLIDER, page == PAGE_KEYS ? knob_of_key(TUNING_KEYS) : KNOB_JUMP_HEIGHT});
}

static void focus_next_section(Ui *ui, int step)
{
    const WidgetId *focus = &ui->widgets.focus;
    do {
        hand_to_widgets(ui, (Action){ACTION_NEXT_WIDGET, step});
    } while (focus->kind == TUNER_SLIDER && knob_key(focus->index) &&
             !key_starts_section(knob_key(focus->index)));
}

// A pad has nothing to type a number with, so it resets it instead.
static void press_slider(Ui *ui, WidgetId id, bool from_pad)
{
    Knob knob = id.index;
    double value = value_in_force(ui, knob);
    if (value_has_choices(knob)) {
        edit_remember(&ui->game);
        value_turn(ui, knob, value < knob_key(knob)->max ? value + 1 : 0);
    } else if (from_pad) {
        value_reset(ui, knob);
    } else {
        ui_begin_typing(ui, id, INPUT_NUMBER, value_number(ui, knob, value));
    }
}

static Request press(Ui *ui, WidgetId id, bool from_pad)
{
    switch (id.kind) {
    case TUNER_PAGE:
        turn_page(ui, (TunerPage)id.index);
        return STAY;
    case TUNER_CLOSE:
        return BACK;
    case TUNER_PRESET:
        edit_pick_preset(&ui->game, 1);
        return STAY;
    case TUNER_SLIDER:
        press_slider(ui, id, from_pad);
        return STAY;
    case TUNER_SUMMARY:
        return repair_visit(ui, marks_next_broken(ui));
    case TUNER_FIX:
        repair_apply(ui, id.index);
        return STAY;
    case TUNER_TOOL:
        return tool_use(ui, (Tool)id.index);
    default: // a mark, or this level's verdict
        return repair_visit(ui, id.index);
    }
}

// A whole drag is one step of undo.
static void drag(Ui *ui, WidgetEvent event)
{
    Knob knob = event.id.index;
    KnobScale scale = value_scale(ui, knob);
    if (event.kind == WIDGET_GRABBED) {
        edit_remember(&ui->game);
        ui->tuner->value_when_grabbed = value_in_force(ui, knob);
    }
    if (event.id.kind == TUNER_SLIDER) {
        value_turn(ui, knob, scale_value(&scale, event.position));
    } else if (event.kind == WIDGET_DRAGGED) {
        value_turn(ui, knob, scale_snap(&scale, handle_dragged_value(ui, knob, event.moved)));
    } else if (ui->tuner->page == PAGE_BASICS) {
        widgets_focus(&ui->widgets, (WidgetId){TUNER_SLIDER, knob});
    }
}

static Request respond(Ui *ui, WidgetEvent event, Action action)
{
    WidgetId id = event.id;
    if (event.kind == WIDGET_PRESSED) {
        return press(ui, id, action.from_pad);
    }
    if (event.kind == WIDGET_STEPPED && id.kind == TUNER_PRESET) {
        edit_pick_preset(&ui->game, sign_of(event.steps));
    } else if (event.kind == WIDGET_STEPPED) {
        value_nudge(ui, id.index, event.steps, action.repeat);
    } else if (event.kind == WIDGET_GRABBED || event.kind == WIDGET_DRAGGED) {
        drag(ui, event);
    } else if (event.kind == WIDGET_RESET && (id.kind == TUNER_SLIDER || id.kind == TUNER_HANDLE)) {
        value_reset(ui, id.index);
    } else if (action.kind == ACTION_NUDGE && ui->widgets.focus.kind == TUNER_PAGE) {
        ui->tuner->page = (TunerPage)ui->widgets.focus.index;
    }
    return STAY;
}

static Request use_shortcut(Ui *ui, Action action)
{
    WidgetId focus = ui->widgets.focus;
    switch (action.kind) {
    case ACTION_TOGGLE_TUNER:
        return BACK;
    case ACTION_NEXT_SECTION:
        focus_next_section(ui, action.value);
        return STAY;
    case ACTION_NEXT_PAGE:
        turn_page(ui, ui->tuner->page == PAGE_KEYS ? PAGE_BASICS : PAGE_KEYS);
        return STAY;
    case ACTION_NEXT_PRESET:
        edit_pick_preset(&ui->game, action.value);
        return STAY;
    case ACTION_TOOL:
        return !action.repeat || action.value == TOOL_STEP || action.value == TOOL_UNDO
                   ? tool_use(ui, (Tool)action.value)
                   : STAY;
    case ACTION_TEXT:
        if (focus.kind == TUNER_SLIDER && strchr("0123456789.-", action.text[0])) {
            ui_begin_typing(ui, focus, INPUT_NUMBER, (Word){0});
            text_field_edit(&ui->widgets.field, action);
        }
        return STAY;
    case ACTION_FOCUS_LOST: // no pause menu: someone editing the file wants to see the arcs change
        return STAY;
    default:
        return PASS;
    }
}

// What will not do is left there to be mended. Returns whether the typing is over.
static bool finish_typing(Ui *ui, WidgetId id)
{
    TextField field = ui->widgets.field;
    const char *text = text_trim(field.typed.text);
    bool over = field.mode == INPUT_NAME
                    ? save_tuning(&ui->game, ui->game.tunings.active, text)
                    : field.is_suggestion || !*text || value_take_typed(ui, id.index, text);
    if (over) {
        widgets_end_typing(&ui->widgets);
    }
    return over;
}

// Returns whether the action is used up.
static bool move_arc(Ui *ui, Action action)
{
    if (action.kind == ACTION_NEXT_WIDGET) {
        value_nudge(ui, KNOB_JUMP_HEIGHT, -action.value, action.repeat);
    } else if (action.kind == ACTION_NUDGE) {
        value_nudge(ui, KNOB_AIR_TIME, action.value, action.repeat);
    } else if (action.kind == ACTION_ACTIVATE || action.kind == ACTION_PAUSE) {
        ui->tuner->holds_arc = false;
    } else {
        return false;
    }
    return true;
}

Request tuner_handle(Ui *ui, Action action)
{
    bool on_rewind = widget_same(ui->widgets.focus, (WidgetId){TUNER_TOOL, TOOL_REWIND});
    if (action.kind == ACTION_END_CLICK || action.kind == ACTION_END_REWIND ||
        (action.kind == ACTION_RELEASE && on_rewind)) {
        ui->game.time.rewinding = false;
    }
    ui->game.time.unfocused &= !(action.from_key || action.from_pad);
    if (ui->tuner->holds_arc && !text_field_is_open(&ui->widgets.field) && move_arc(ui, action)) {
        return STAY;
    }
    WidgetEvent event = hand_to_widgets(ui, action);
    if (event.kind == WIDGET_TYPED && finish_typing(ui, event.id) && event.goes_on) {
        event = hand_to_widgets(ui, action);
    }
    return event.kind == WIDGET_UNUSED ? use_shortcut(ui, action) : respond(ui, event, action);
}
