// The lesson's level, with its actors, their trails and arrows, and a table of the first ticks.
#pragma once

#include "lesson_ui.h"

// It spills over the top of `stage`, so draw it first.
void stage_draw(const Ui *ui, SDL_Rect stage);
