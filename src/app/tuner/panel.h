// The tuner's panel: its frame and buttons, and a call for each other widget.
#pragma once

#include "layout.h"

void panel_draw(const Ui *ui, const TunerLayout *layout);
