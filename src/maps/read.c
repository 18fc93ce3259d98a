#include "read.h"

#include "tiled/tmx.h"

bool map_read(Map *map, const char *path, Problems *problems)
{
    return map_read_with(map, path, (MapOptions){0}, problems);
}

bool map_read_with(Map *map, const char *path, MapOptions options, Problems *problems)
{
    return tmx_read(map, path, !options.without_project, problems);
}
