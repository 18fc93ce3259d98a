// What keys, pads, the mouse and fingers do to a list of widgets. The screen hands each Action
// over, and is told what has happened to which widget.
#pragma once

#include "widgets.h"

typedef enum {
    WIDGET_UNUSED,  // the action is not for widgets
    WIDGET_HANDLED, // there is nothing for the screen to do
    WIDGET_PRESSED,
    WIDGET_STEPPED,
    WIDGET_GRABBED, // a drag begins
    WIDGET_DRAGGED,
    WIDGET_RESET,
    WIDGET_TYPED, // the screen closes the text field, if what is in it will do
} WidgetEventKind;

typedef struct {
    WidgetEventKind kind;
    WidgetId id;
    int steps;
    double position; // of the pointer along the track, from 0 to 1
    SDL_Point moved; // since the drag began
    bool goes_on;    // the action that ended the typing has its own job too: hand it over again
} WidgetEvent;

WidgetEvent widgets_handle(WidgetState *state, const WidgetList *list, Action action);

// For a screen on which the arrows and Confirm work the widgets. In the tuner they play the cat.
Action arrows_for_widgets(Action action);

// Scrolls to it too.
void widgets_focus(WidgetState *state, WidgetId id);

// Closes the text field that ui_begin_typing opened.
void widgets_end_typing(WidgetState *state);

// When another screen or page takes this one's place. Only the focus and the scrolling are kept.
void widgets_let_go(WidgetState *state);
