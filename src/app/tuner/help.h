// The box that explains whichever widget is pointed at, or has the focus.
#pragma once

#include "layout.h"

void help_draw(const Ui *ui, const TunerLayout *layout);
