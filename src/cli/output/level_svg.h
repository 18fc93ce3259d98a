// A level as the simulation sees it, in SVG, one unit to the pixel.
#pragma once

#include "level/level.h"
#include "svg.h"

#define SVG_WALKER "fill=\"#a8506e\" rx=\"5\""
#define SVG_PLATFORM "fill=\"#9a92c4\" stroke=\"#4b4470\" rx=\"2\""

void svg_level(FILE *out, const Level *level);

// For the picture's key: the things that svg_level draws, terrain aside, and how it draws a kind.
bool svg_shows_thing(BoxKind kind);
const char *svg_style_of(BoxKind kind);
