// The controls that the tuner and the lessons are made of.
#pragma once

#include "canvas.h"

// `position` is from 0 to 1 along `rect`, and the bar is drawn across its middle.
void draw_slider(const Canvas *canvas, SDL_Rect rect, double position, SDL_Color colour);

// Only the grip, for a slider that draws its own bar.
void draw_slider_grip(const Canvas *canvas, SDL_Rect rect, double position, SDL_Color colour);

int slider_x_of(SDL_Rect rect, double position);
double slider_position_at(SDL_Rect rect, int x);

typedef struct {
    bool lit, focused, hovered;
} ButtonLook;

void draw_button(const Canvas *canvas, SDL_Rect rect, ButtonLook look, const char *label);
