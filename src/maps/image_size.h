// The size of a picture, from its header alone, so that a level loads without an image library.
#pragma once

#include "geometry.h"

// Of a PNG, JPEG, GIF or BMP. 0, 0 for anything else.
Vec image_size(const char *path);
