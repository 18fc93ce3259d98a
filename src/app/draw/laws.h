// Laws in the level: their boxes, the tint of a bent one, and the cat's path before and behind it.
// Each cue has a shape of its own as well as a colour.
#pragma once

#include "canvas.h"
#include "play/frame.h"
#include "play/trail.h"
#include "view.h"

// Behind the terrain. `bent` eases from 0 to 1 as the player bends a law.
void draw_law_boxes(const Canvas *canvas, const View *view, const Frame *frame, double bent);

// In front of it, on each box that is less than the whole room.
void draw_law_names(const Canvas *canvas, const View *view, const Level *level);

// The trail, and the arc that a change of law would give. Nothing in a level with no law.
void draw_law_paths(const Canvas *canvas, const View *view, const Frame *frame, const Trail *trail);
