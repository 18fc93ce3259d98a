#include "widgets.h"

#include "geometry.h"

#include <math.h>

Widget *widgets_add(WidgetList *list, Widget widget)
{
    list->count += list->count < MOST_WIDGETS;
    widget.row = list->rows;
    list->items[list->count - 1] = widget;
    return &list->items[list->count - 1];
}

void widgets_end_row(WidgetList *list)
{
    list->rows++;
}

Widget *widgets_add_row(WidgetList *list, Widget widget)
{
    Widget *added = widgets_add(list, widget);
    widgets_end_row(list);
    return added;
}

static ScrollBar scroll_bar_of(const WidgetList *list, int first, SDL_Rect area, int line_height,
                               const WidgetState *state)
{
    ScrollBar bar = {.first = state->first_line, .shown = SDL_max(area.h / line_height, 1)};
    for (const Widget *widget = list->items + first; widget < list->items + list->count; widget++) {
        int line = (widget->rect.y - area.y) / line_height;
        bar.lines = widget->hidden ? bar.lines : SDL_max(bar.lines, line + 1);
        if (widget_same(widget->id, state->focus) && !state->scrolls_freely) {
            int above = bar.shown > 2; // the line above may be its heading
            bar.first = SDL_clamp(bar.first, line - bar.shown + 1, line - above);
        }
    }
    bar.first = SDL_max(SDL_min(bar.first, bar.lines - bar.shown), 0);
    bar.rect = bar.lines > bar.shown ? cut_right(&area, SCROLL_BAR_WIDTH) : (SDL_Rect){0};
    return bar;
}

void widgets_scroll(WidgetList *list, int first, SDL_Rect area, int line_height,
                    const WidgetState *state)
{
    list->scroll = scroll_bar_of(list, first, area, line_height, state);
    for (Widget *widget = list->items + first; widget < list->items + list->count; widget++) {
        int line = (widget->rect.y - area.y) / line_height - list->scroll.first;
        widget->hidden |= line < 0 || line >= list->scroll.shown;
        SDL_Rect *rects[] = {&widget->rect, &widget->less, &widget->more, &widget->track,
                             &widget->button};
        for (size_t i = 0; i < SDL_arraysize(rects); i++) {
            rects[i]->y -= list->scroll.first * line_height;
        }
    }
}

const Widget *widgets_find(const WidgetList *list, WidgetId id)
{
    for (const Widget *widget = list->items; widget < list->items + list->count; widget++) {
        if (widget_same(widget->id, id)) {
            return widget;
        }
    }
    return NULL;
}

const Widget *widgets_at(const WidgetList *list, SDL_Point point)
{
    for (const Widget *widget = list->items; widget < list->items + list->count; widget++) {
        if (!widget->hidden && widget->role != WIDGET_LABEL &&
            SDL_PointInRect(&point, &widget->rect)) {
            return widget;
        }
    }
    return NULL;
}

int track_x(SDL_Rect track, double position)
{
    return track.x + (int)lround(clamp(position, 0, 1) * track.w);
}
