// A level as the simulation sees it, in SVG, one unit to the pixel.
#pragma once

#include "level/level.h"
#include "svg.h"

#define SVG_SOLID "fill=\"#4b4470\""
#define SVG_ONE_WAY "fill=\"#b58a5a\""
#define SVG_HAZARD "fill=\"#e84f6b\""
#define SVG_SPRING "fill=\"#2a7fbf\" rx=\"2\""
#define SVG_ZONE "fill=\"#6ec3f0\" fill-opacity=\"0.25\""
#define SVG_GOAL "fill=\"#2e9960\" stroke=\"#17603a\" rx=\"2\""
#define SVG_COIN "fill=\"#ffc94d\" stroke=\"#b07d10\" rx=\"99\""
#define SVG_CHECKPOINT "fill=\"#ffffff\" fill-opacity=\"0.6\" stroke=\"#2e9960\" rx=\"2\""
#define SVG_WALKER "fill=\"#a8506e\" rx=\"5\""
#define SVG_PLATFORM "fill=\"#9a92c4\" stroke=\"#4b4470\" rx=\"2\""

void svg_level(FILE *out, const Level *level);
