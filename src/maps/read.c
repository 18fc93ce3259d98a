#include "read.h"

#include "folders.h"
#include "ldtk/ldtk.h"
#include "text/text_map.h"
#include "tiled/tmx.h"

#include <stdlib.h>

bool is_ldtk_project(const char *file)
{
    return text_ends_with(file, ".ldtk");
}

bool map_read(Map *map, const char *path, Problems *problems)
{
    return map_read_with(map, path, 0, problems);
}

bool map_read_with(Map *map, const char *path, Quirks quirks, Problems *problems)
{
    if (is_text_map(path)) {
        return text_map_read(map, path, problems);
    }
    char *file = level_path_file(path);
    const char *part = level_path_part(path);
    bool read = is_ldtk_project(file)
                    ? ldtk_read(map, file, part + (*part == '#'), quirks, problems)
                    : tmx_read(map, file, quirks, problems);
    free(file);
    return read;
}
