// The lesson's level, with its actors, their trails and their arrows.
#pragma once

#include "lesson_ui.h"

// It spills over the top of `stage`, so draw it first.
void stage_draw(const Ui *ui, SDL_Rect stage);
