// The furniture of a level: zones, signs, checkpoints, the goal, springs, coins and platforms.
#pragma once

#include "canvas.h"
#include "input/prompts.h"
#include "play/frame.h"
#include "view.h"

// The spring that fired last, which is still quivering.
typedef struct {
    int index;
    double time;
} SpringWobble;

void draw_zones(const Canvas *canvas, const View *view, const Frame *frame);
void draw_things(const Canvas *canvas, const View *view, const Frame *frame, SpringWobble wobble);

// The words of the sign that the player is near.
void draw_sign_text(const Canvas *canvas, const View *view, const Frame *frame,
                    const Controls *controls);
