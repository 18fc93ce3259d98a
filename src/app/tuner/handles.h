// The arc's top and its landing point, which can be dragged. A drag goes by how far the pointer has
// moved, so it is as steady under a low ceiling, or onto a ledge, as in the open.
#pragma once

#include "layout.h"

// The value for a handle's knob, once the pointer has moved so far from where it grabbed it.
double handle_dragged_value(const Ui *ui, Knob knob, SDL_Point pointer_moved);

void handles_draw(const Ui *ui, const TunerLayout *layout);
