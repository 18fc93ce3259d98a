// What is shown to someone who is practising or tuning: the saved tuning's ghost, and the assists.
#pragma once

#include "canvas.h"
#include "game.h"
#include "view.h"

void draw_saved_ghost(const Canvas *canvas, const View *view, const Game *game);

// They stay inside `area`.
void draw_callouts(const Canvas *canvas, const View *view, const Assists *assists, SDL_Rect area);
