// What a lesson shows over its level: a dot for each tick, an arrow for gravity, the player's
// position and velocity, and a table of the first ticks. A map asks for them by its properties.
#pragma once

#include "canvas.h"
#include "frame.h"
#include "trail.h"
#include "view.h"

void draw_instruments(const Canvas *canvas, const View *view, const Frame *frame,
                      const Trail *trail);
