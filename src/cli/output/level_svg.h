// A level as the simulation sees it, in SVG, one unit to the pixel.
#pragma once

#include "level/level.h"
#include "svg.h"

#define SVG_SOLID_LINE "stroke=\"#4b4470\" stroke-width=\"3\""
#define SVG_ONE_WAY_LINE "stroke=\"#b58a5a\" stroke-width=\"3\""
#define SVG_HAZARD_LINE "stroke=\"#e84f6b\" stroke-width=\"3\""
#define SVG_SOLID_JOINED "fill=\"#4b4470\" stroke=\"#4b4470\""
#define SVG_WALKER "fill=\"#a8506e\" rx=\"5\""
#define SVG_BALL "fill=\"#e84f6b\" stroke=\"#7d1f35\" stroke-width=\"1.5\" rx=\"99\""
#define SVG_LAW_BORDER "stroke=\"#b06fdb\" stroke-width=\"1.5\" stroke-dasharray=\"5 3\""
#define SVG_PLATFORM "fill=\"#9a92c4\" stroke=\"#4b4470\" rx=\"2\""

void svg_level(FILE *out, const Level *level);

// For the picture's key: how svg_level draws a kind.
const char *svg_style_of(BoxKind kind);
