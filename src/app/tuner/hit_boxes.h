// The boxes that the simulation really uses.
#pragma once

#include "draw/canvas.h"
#include "draw/view.h"
#include "play/frame.h"

void draw_hit_boxes(const Canvas *canvas, const View *view, const Frame *frame);
