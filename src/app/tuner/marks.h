// This level's verdict, a mark for each of the others, and a line that sums them up.
#pragma once

#include "tuner.h"

// Any of those three kinds.
void marks_draw(const Ui *ui, const Widget *widget);
