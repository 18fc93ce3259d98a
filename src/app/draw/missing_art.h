// Whether images that could not be loaded leave a level unplayable by eye.
#pragma once

#include "level_file.h"
#include "map_art.h"

// Some terrain has lost its picture, or most of the tiles have.
bool terrain_lacks_art(const MapArt *art, const LevelFile *file);
