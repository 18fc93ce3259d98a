// Drawing widgets, and the parts that a screen's own widgets are made of.
#pragma once

#include "draw/canvas.h"
#include "widgets.h"

// With its label. `state` may be NULL, for one that shows no focus.
void paint_button(const Canvas *canvas, const WidgetState *state, const Widget *widget);

// One line of text in the middle of `rect`, cut short if it does not fit.
void paint_label(const Canvas *canvas, SDL_Rect rect, SDL_Color colour, const char *text);

// `position` is from 0 to 1 along `track`. The grip alone is for a slider with a bar of its own.
void paint_slider(const Canvas *canvas, SDL_Rect track, double position, SDL_Color colour);
void paint_grip(const Canvas *canvas, SDL_Rect track, double position, SDL_Color colour);

void paint_text_field(const Canvas *canvas, SDL_Rect box, const TextField *field);
void paint_scroll_bar(const Canvas *canvas, const ScrollBar *bar);
