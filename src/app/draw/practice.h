// What is shown to someone who is practising or tuning: the saved tuning's ghost, and the assists.
#pragma once

#include "canvas.h"
#include "game.h"
#include "view.h"

void draw_saved_ghost(const Canvas *canvas, const View *view, const Game *game);

// The assists' callouts and the ghost's name. They stay inside `area`.
void draw_practice_labels(const Canvas *canvas, const View *view, const Game *game, SDL_Rect area);
