#include "interact.h"

#include "geometry.h"

enum { TRACK_SLACK = 4, LINES_A_NOTCH = 3 };

#define HANDLED ((WidgetEvent){WIDGET_HANDLED})

Action arrows_for_widgets(Action action)
{
    if (action.kind >= ACTION_LEFT && action.kind <= ACTION_DOWN) {
        action.value = action.kind == ACTION_LEFT || action.kind == ACTION_UP ? -1 : 1;
        action.kind = action.kind <= ACTION_RIGHT ? ACTION_NUDGE : ACTION_NEXT_WIDGET;
    } else if (action.kind == ACTION_CONFIRM) {
        action.kind = ACTION_ACTIVATE;
    }
    return action;
}

void widgets_focus(WidgetState *state, WidgetId id)
{
    state->focus = id;
    state->hover = NO_WIDGET;
    state->scrolls_freely = false;
}

void widgets_end_typing(WidgetState *state)
{
    state->field = (TextField){0};
}

void widgets_let_go(WidgetState *state)
{
    *state = (WidgetState){state->focus, .first_line = state->first_line};
}

// The next that can have the focus, going round from the last to the first.
static const Widget *next_focusable(const WidgetList *list, const Widget *from, int step)
{
    const Widget *next = from;
    do {
        next = &list->items[(next - list->items + step + list->count) % list->count];
    } while (next->role != WIDGET_FOCUSABLE && next != from);
    return next;
}

static const Widget *in_next_row(const WidgetList *list, const Widget *from, int step)
{
    const Widget *best = from;
    do {
        best = next_focusable(list, best, step);
    } while (best->row == from->row && best != from);

    int row = best->row;
    int least_cost = SDL_MAX_SINT32;
    for (const Widget *widget = list->items; widget < list->items + list->count; widget++) {
        int cost = list->is_grid ? abs(widget->rect.x - from->rect.x) : !widget->preferred;
        if (widget->row == row && widget->role == WIDGET_FOCUSABLE && cost < least_cost) {
            best = widget;
            least_cost = cost;
        }
    }
    return best;
}

static WidgetEvent handle_direction(WidgetState *state, const WidgetList *list, Action action)
{
    const Widget *from = widgets_find(list, state->focus);
    from = from ? from : widgets_find(list, list->fallback);
    if (!from) {
        return HANDLED;
    }
    int step = sign_of(action.value);
    const Widget *along = next_focusable(list, from, step);
    if (action.kind == ACTION_NEXT_WIDGET) {
        widgets_focus(state, in_next_row(list, from, step)->id);
    } else if (from->adjustable) {
        return (WidgetEvent){WIDGET_STEPPED, from->id, action.value};
    } else if (along->row == from->row || list->is_grid) {
        widgets_focus(state, along->id);
    }
    return HANDLED;
}

static WidgetId id_at(const WidgetList *list, SDL_Point point)
{
    const Widget *widget = widgets_at(list, point);
    return widget ? widget->id : NO_WIDGET;
}

static WidgetEvent drag_event(WidgetEventKind kind, const WidgetState *state, const Widget *widget)
{
    SDL_Point at = state->pointer;
    return (WidgetEvent){kind, widget->id,
                         .position =
                             clamp((double)(at.x - widget->track.x) / widget->track.w, 0, 1),
                         .moved = {at.x - state->clicked_at.x, at.y - state->clicked_at.y}};
}

// A finger has no wheel, so the bar can be dragged.
static WidgetEvent drag_scroll_bar(WidgetState *state, const ScrollBar *bar)
{
    state->drags_scroll_bar = true;
    state->first_line =
        (state->pointer.y - bar->rect.y) * bar->lines / SDL_max(bar->rect.h, 1) - bar->shown / 2;
    return HANDLED;
}

static WidgetEvent click_part(WidgetState *state, const Widget *widget)
{
    const SDL_Point *at = &state->pointer;
    SDL_Rect reach = rect_inset(widget->track, -TRACK_SLACK, 0);
    reach.h += TRACK_SLACK;
    if (SDL_PointInRect(at, &widget->less) || SDL_PointInRect(at, &widget->more)) {
        return (WidgetEvent){WIDGET_STEPPED, widget->id,
                             SDL_PointInRect(at, &widget->less) ? -1 : 1};
    }
    if (widget->track.w > 0 && SDL_PointInRect(at, &reach)) {
        state->dragged = widget->id;
        return drag_event(WIDGET_GRABBED, state, widget);
    }
    bool has_parts = widget->less.w > 0 || widget->track.w > 0 || widget->button.w > 0;
    return !has_parts || SDL_PointInRect(at, &widget->button)
               ? (WidgetEvent){WIDGET_PRESSED, widget->id}
               : HANDLED;
}

// The second click of a double one is not meant for what the first has brought under the pointer.
static bool is_stray_click(const WidgetState *state, const WidgetList *list, Action action)
{
    return action.value == 2 &&
           !(state->has_clicked && widget_same(state->clicked, id_at(list, state->clicked_at)));
}

static WidgetEvent handle_click(WidgetState *state, const WidgetList *list, Action action)
{
    bool resets = action.kind == ACTION_OTHER_CLICK;
    if (is_stray_click(state, list, action) || (resets && state->dragged.kind)) {
        return HANDLED;
    }
    const Widget *widget = widgets_at(list, action.at);
    state->has_clicked = state->scrolls_freely = true;
    state->clicked = state->hover = widget ? widget->id : NO_WIDGET;
    state->clicked_at = state->pointer = action.at;
    if (!widget) {
        return SDL_PointInRect(&action.at, &list->scroll.rect)
                   ? drag_scroll_bar(state, &list->scroll)
                   : HANDLED;
    }
    state->focus = widget->role == WIDGET_FOCUSABLE ? widget->id : state->focus;
    return resets ? (WidgetEvent){WIDGET_RESET, widget->id} : click_part(state, widget);
}

static WidgetEvent handle_motion(WidgetState *state, const WidgetList *list, Action action)
{
    const Widget *dragged = widgets_find(list, state->dragged);
    const Widget *under = dragged || state->drags_scroll_bar ? NULL : widgets_at(list, action.at);
    state->pointer = action.at;
    state->hover = under ? under->id : NO_WIDGET;

    // A pointer that merely lies where the window opened has chosen nothing.
    if (under && under->role == WIDGET_FOCUSABLE && list->focus_follows_pointer && action.value) {
        state->focus = under->id;
        state->scrolls_freely = true;
    }
    return dragged                   ? drag_event(WIDGET_DRAGGED, state, dragged)
           : state->drags_scroll_bar ? drag_scroll_bar(state, &list->scroll)
                                     : HANDLED;
}

// A number is taken when the player goes on to something else, as to Save. A name, which makes a
// file, is taken only by Enter or by a click on its own widget.
static WidgetEvent handle_typing(WidgetState *state, const WidgetList *list, Action action)
{
    bool is_number = state->field.mode == INPUT_NUMBER;
    bool clicks = action.kind == ACTION_CLICK || action.kind == ACTION_OTHER_CLICK;
    bool leaves = clicks || action.kind == ACTION_TOGGLE_TUNER;
    if (action.kind == ACTION_ACTIVATE ||
        (clicks && !is_number && widget_same(id_at(list, action.at), state->typed_in))) {
        return (WidgetEvent){WIDGET_TYPED, state->typed_in};
    }
    if (is_number && (leaves || action.with_ctrl)) {
        return (WidgetEvent){WIDGET_TYPED, state->typed_in, .goes_on = true};
    }
    if (action.kind == ACTION_TEXT || action.kind == ACTION_ERASE) {
        text_field_edit(&state->field, action);
    } else if (action.kind == ACTION_CANCEL || leaves) {
        widgets_end_typing(state);
    }
    return (WidgetEvent){leaves ? WIDGET_UNUSED : WIDGET_HANDLED};
}

WidgetEvent widgets_handle(WidgetState *state, const WidgetList *list, Action action)
{
    state->first_line = list->scroll.first;
    if (action.kind == ACTION_END_CLICK || action.kind == ACTION_FOCUS_LOST) {
        state->dragged = NO_WIDGET;
        state->drags_scroll_bar = false;
    }
    if (text_field_is_open(&state->field)) {
        WidgetEvent event = handle_typing(state, list, action);
        if (event.kind != WIDGET_UNUSED) {
            return event;
        }
    }
    bool has_focus = widgets_find(list, state->focus) != NULL;
    switch (action.kind) {
    case ACTION_NEXT_WIDGET:
    case ACTION_NUDGE:
        return handle_direction(state, list, action);
    case ACTION_ACTIVATE:
        return has_focus && !action.repeat ? (WidgetEvent){WIDGET_PRESSED, state->focus} : HANDLED;
    case ACTION_ERASE:
        return has_focus ? (WidgetEvent){WIDGET_RESET, state->focus} : HANDLED;
    case ACTION_CLICK:
    case ACTION_OTHER_CLICK:
        return handle_click(state, list, action);
    case ACTION_POINT:
        return handle_motion(state, list, action);
    case ACTION_SCROLL:
        state->first_line +=
            state->dragged.kind ? 0 : action.value * SDL_min(LINES_A_NOTCH, list->scroll.shown);
        state->hover = NO_WIDGET;
        state->scrolls_freely = true;
        return HANDLED;
    default:
        return (WidgetEvent){WIDGET_UNUSED};
    }
}
