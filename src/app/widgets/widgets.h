// The controls of the menus, the tuner and the lessons.
//
// A screen lists its widgets afresh whenever it needs them, so they cannot go stale. Drawing
// (paint.h) and input (interact.h) both go by that list. What must outlast it is a WidgetState.
#pragma once

#include "rect.h"
#include "text_field.h"

// Each screen has its own kinds, from 1 up.
typedef struct {
    int kind, index;
} WidgetId;

#define NO_WIDGET ((WidgetId){0})

typedef enum { WIDGET_FOCUSABLE, WIDGET_POINTER_ONLY, WIDGET_LABEL } WidgetRole;

typedef struct {
    WidgetId id;
    SDL_Rect rect;
    const char *label;
    bool lit;
    WidgetRole role;
    bool adjustable; // left and right change its value, instead of moving the focus
    bool preferred;  // in its row, the focus lands on it rather than on the first
    bool hidden;     // out of sight, though the focus can go to it

    // Its parts, for the pointer. A widget with none is a button all over.
    SDL_Rect less, more; // arrows, which step its value
    SDL_Rect track;      // which is dragged
    SDL_Rect button;

    int row; // set by widgets_add
} Widget;

typedef struct {
    SDL_Rect rect;           // empty if all of the lines fit
    int first, shown, lines; // the first line that shows, how many show, and how many there are
} ScrollBar;

enum { MOST_WIDGETS = 224, SCROLL_BAR_WIDTH = 5 };

// Up and down move the focus from row to row, and left and right move it along one.
typedef struct {
    Widget items[MOST_WIDGETS];
    int count, rows;
    ScrollBar scroll;
    WidgetId fallback; // the focus moves on from here, if its own widget has gone
    bool is_grid;      // up and down keep to a column, and left and right run on into the next row
    bool focus_follows_pointer;
} WidgetList;

typedef struct {
    WidgetId focus, hover;
    SDL_Point pointer;
    WidgetId clicked, dragged;
    SDL_Point clicked_at;
    bool has_clicked; // on this screen
    bool drags_scroll_bar;
    int first_line;
    bool scrolls_freely; // the pointer was used last, so the focus may be out of sight
    TextField field;
    WidgetId typed_in; // whose field it is
} WidgetState;

static inline bool widget_same(WidgetId a, WidgetId b)
{
    return a.kind == b.kind && a.index == b.index;
}

// Adds it to the row that is being filled. A full list loses its last widget.
Widget *widgets_add(WidgetList *list, Widget widget);
void widgets_end_row(WidgetList *list);

// Adds it, and ends the row.
Widget *widgets_add_row(WidgetList *list, Widget widget);

// Makes the widgets from `first` on scroll within `area`. They have been laid out from its top, in
// lines of `line_height`, and have left room for the bar at its right. A list has one such area.
void widgets_scroll(WidgetList *list, int first, SDL_Rect area, int line_height,
                    const WidgetState *state);

// Both return NULL if there is none.
const Widget *widgets_find(const WidgetList *list, WidgetId id);
const Widget *widgets_at(const WidgetList *list, SDL_Point point);

// `position` is from 0 to 1.
int track_x(SDL_Rect track, double position);
