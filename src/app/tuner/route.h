// The route that the search found through this level, or the area that it reached.
#pragma once

#include "draw/canvas.h"
#include "draw/view.h"
#include "game.h"

void route_draw(LiveChecker *checker, const Canvas *canvas, const View *view);
