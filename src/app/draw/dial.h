// The dial at the top of the picture: the law where the player is, its button, and its real values.
#pragma once

#include "canvas.h"
#include "input/prompts.h"
#include "play/frame.h"
#include "view.h"

// It is centred at the top of `area`. `bent` eases from 0 to 1 as the player bends the law.
void draw_dial(const Canvas *canvas, const View *view, const Frame *frame, double bent,
               const Controls *controls, SDL_Rect area);
