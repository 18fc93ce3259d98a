// The ways that Tiled stores a layer's cells: CSV, XML, or base64 (plain, zlib, gzip or zstd).
#pragma once

#include "xml.h"

#include <stdint.h>

// Fills `gids` with exactly `count` cells from the text of `holder`, which is the <data> element
// itself or one of its <chunk>s. Data that would inflate past that is refused, not inflated.
bool decode_cells(const XmlNode *data, const XmlNode *holder, uint32_t *gids, size_t count,
                  Problems *problems);
