// What the mouse, or a finger, does in the tuner.
#include "draw/slider.h"
#include "layout.h"
#include "tuning_edit.h"

enum { SLIDER_SLACK = 4, ROWS_A_NOTCH = 3 };

static void drag_to(Ui *ui, SDL_Point at)
{
    WidgetId widget = ui->tuner->drag.widget;
    Knob knob = widget.index;
    KnobScale scale = value_scale(ui, knob);
    SDL_Rect slider = layout_slider_rect(knob, layout_rect(ui, widget));
    tuner_turn(ui, knob,
               widget.kind == WIDGET_HANDLE
                   ? scale_snap(&scale, handle_dragged_value(ui, at))
                   : scale_value(&scale, slider_position_at(slider, at.x)));
}

static void begin_drag(Ui *ui, WidgetId widget, SDL_Point at)
{
    edit_remember(&ui->game);
    ui->tuner->drag = (Drag){widget, at, value_in_force(ui, widget.index)};
}

// Its name is only for reading its help, and its number is for typing over.
static Request click_slider(Ui *ui, WidgetId widget, SDL_Point at)
{
    const TuningKey *key = knob_key(widget.index);
    SDL_Rect slider = layout_slider_rect(widget.index, layout_rect(ui, widget));
    SDL_Rect reach = {slider.x - SLIDER_SLACK, slider.y, slider.w + 2 * SLIDER_SLACK,
                      slider.h + SLIDER_SLACK};
    if (SDL_PointInRect(&at, &reach) && !(key && key->choices)) {
        begin_drag(ui, widget, at);
        drag_to(ui, at);
        return STAY;
    }
    int number_left = key ? reach.x : slider.x + slider.w * 2 / 3;
    return at.x >= number_left ? tuner_activate(ui, widget) : STAY;
}

static Request click(Ui *ui, SDL_Point at, bool resets)
{
    Tuner *tuner = ui->tuner;
    WidgetId widget = layout_widget_at(ui, at);
    bool turns = widget.kind == WIDGET_SLIDER || widget.kind == WIDGET_HANDLE;
    if (widget.kind == WIDGET_HANDLE && tuner->page == PAGE_BASICS) {
        tuner->focus = (WidgetId){WIDGET_SLIDER, widget.index};
    } else if (widget.kind && widget.kind != WIDGET_HANDLE && widget.kind != WIDGET_CLOSE) {
        tuner->focus = widget;
    }
    SDL_Rect rect = layout_rect(ui, widget);
    if (!widget.kind && mark_is_broken(ui, 0) && SDL_PointInRect(&at, &REPAIR_CARD)) {
        return repair_visit(ui, 0);
    }
    if (resets && turns) {
        tuner_reset(ui, widget.index);
    } else if (resets) {
        return STAY;
    } else if (widget.kind == WIDGET_HANDLE) {
        begin_drag(ui, widget, at);
    } else if (widget.kind == WIDGET_PRESET) {
        edit_pick_preset(&ui->game, at.x < rect.x + rect.w / 3 ? -1 : 1);
    } else {
        return turns ? click_slider(ui, widget, at) : tuner_activate(ui, widget);
    }
    return STAY;
}

// A finger has no wheel, so the list's bar is dragged like any other.
static bool is_on_scroll_bar(const Tuner *tuner, SDL_Point at)
{
    return tuner->page == PAGE_KEYS && at.x >= PICTURE_WIDTH - 5 && at.y >= LIST_Y &&
           at.y < LIST_Y + LIST_HEIGHT;
}

static void scroll_by_bar(Tuner *tuner, int y)
{
    tuner->drag = (Drag){{WIDGET_SCROLL_BAR}};
    tuner_scroll_to(tuner, (y - LIST_Y) * layout_key_row_count() / LIST_HEIGHT - LIST_ROWS / 2);
}

Request pointer_handle(Ui *ui, Action action)
{
    Tuner *tuner = ui->tuner;
    WidgetKind dragged = tuner->drag.widget.kind;
    switch (action.kind) {
    case ACTION_CLICK:
    case ACTION_OTHER_CLICK:
        if (is_on_scroll_bar(tuner, action.at)) {
            scroll_by_bar(tuner, action.at.y);
            break;
        }
        return dragged ? STAY : click(ui, action.at, action.kind == ACTION_OTHER_CLICK);
    case ACTION_END_CLICK:
        tuner->drag = (Drag){0};
        break;
    case ACTION_SCROLL:
        tuner_scroll_to(tuner, tuner->scroll + (dragged ? 0 : ROWS_A_NOTCH * action.value));
        tuner->hover = (WidgetId){WIDGET_NONE};
        break;
    case ACTION_POINT:
        tuner->pointer = action.at;
        tuner->hover = dragged ? (WidgetId){WIDGET_NONE} : layout_widget_at(ui, action.at);
        if (dragged == WIDGET_SCROLL_BAR) {
            scroll_by_bar(tuner, action.at.y);
        } else if (dragged) {
            drag_to(ui, action.at);
        }
        break;
    default:
        return PASS;
    }
    return STAY;
}
