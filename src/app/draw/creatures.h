// Walkers and balls.
#pragma once

#include "canvas.h"
#include "play/frame.h"
#include "view.h"

void draw_walkers(const Canvas *canvas, const View *view, const Frame *frame);
void draw_balls(const Canvas *canvas, const View *view, const Frame *frame);

// A sprite that has no feet, about its centre.
void draw_round(const Canvas *canvas, const View *view, Sprite sprite, Vec centre, Vec size);
