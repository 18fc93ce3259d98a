// What the cat does at the goal: it catches the pole's fish, or leaves a room by the cat flap.
#pragma once

#include "canvas.h"
#include "play/frame.h"
#include "view.h"

enum { GOAL_CELL = 32 };

// The rows of the goal's sheet.
enum { ROW_POLE, ROW_BARE_POLE, ROW_CAUGHT_FISH, ROW_FLAP };

Sprite goal_sprite(const Frame *frame, Box goal);

// `seconds` are since the goal was reached. How far the cat has gone through a flap, from 0 to 1.
double goal_cat_faded(const Frame *frame, double seconds);

// The fish leaps from its pole, and the cat holds it up.
void draw_caught_fish(const Canvas *canvas, const View *view, const Frame *frame, double seconds);
