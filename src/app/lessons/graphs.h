// Position and speed against time, for every actor.
#pragma once

#include "lesson_ui.h"

void graphs_draw(const Canvas *canvas, SDL_Rect area, const LessonState *state);
