// The words of a page, how its goal stands, and its controls.
#pragma once

#include "layout.h"

// Returns the y below its words.
int card_draw(const Ui *ui, const LessonLayout *layout);
