// The actors' trails, and the word that marks where jump was pressed or let go.
#pragma once

#include "lesson_ui.h"

void trails_draw(const Canvas *canvas, const View *view, const LessonState *state);
