// A level from a map file, read just as the game reads it. None of the game's assets is needed.
#ifndef HANGTIME_MAP_H
#define HANGTIME_MAP_H

#include <hangtime/level.h>

// `path` is a .tmx, .tmj, .json, .ldtk or .txt file, or FILE.ldtk#Name for one level of a project.
// `legend` is the path of a legend, or NULL for the nearest hangtime-legend.ini beside or above the
// map, if there is one. Paths are UTF-8.
//
// More can be added to the level, until a world uses it. The first world fits the map's spawn to
// the size of its player, and fails if the map has none and none was set.
HANGTIME_API HangtimeLevel *hangtime_level_load(const char *path, const char *legend,
                                                HangtimeError *error);

// The tuning file that the map or its legend names, for hangtime_tuning_load; or NULL.
HANGTIME_API const char *hangtime_level_tuning_path(const HangtimeLevel *level);

// What was odd about the map without stopping it from loading, from index 0. NULL past the last.
// These strings, and the path above, last as long as the level.
HANGTIME_API const char *hangtime_level_warning(const HangtimeLevel *level, int index);

#endif
