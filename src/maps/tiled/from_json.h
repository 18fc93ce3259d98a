// Tiled's JSON says what its XML says, under nearly the same names. So it is turned into the tree
// that the XML would have given, and one reader serves both.
#pragma once

#include "xml.h"

// As xml_parse. `root_name` is "map", "tileset", "template", "project" or "objecttypes".
XmlNode *xml_from_json(const char *bytes, size_t size, const char *path, const char *root_name,
                       Problems *problems);
