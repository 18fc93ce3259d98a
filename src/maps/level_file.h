// A level as loaded for use: the map to draw, the Level to simulate, and what else the map says.
#pragma once

#include "folders.h"
#include "map.h"
#include "replay.h"
#include "tuning.h"

typedef struct {
    Box box;
    const char *text;
} Sign;

// A rectangle of terrain, which may be a ladder, that has no art of its own.
typedef struct {
    Box box;
    unsigned flag; // a TILE_ flag
} Block;

// The same for any other shape.
typedef struct {
    Vec *points; // in the map
    int point_count;
    bool closed;
    Box box; // round the points
    unsigned flag;
} BareOutline;

typedef struct {
    char *name; // as it was asked for; "" for the flat stage
    char *path; // NULL for the flat stage
    bool shipped;
    Quirks quirks;
    Map map;
    Level level;
    Location spawn_location;
    Sign *signs;
    Block *blocks;
    BareOutline *outlines;
    int sign_count, block_count, outline_count;
    Sides goal_edges; // sides of the map that are goals; each is a box 1 px thick in BOXES_GOAL

    // From the map's properties.
    char *tuning_path; // or NULL
    const char *title, *hint, *backdrop, *sprite;
    int zoom, table_rows;
    bool instruments;
} LevelFile;

// `name` is a path, a shipped name, or "" for the flat stage. Call level_file_free either way.
bool level_file_load(LevelFile *file, const char *name, const Folders *folders, Problems *problems);

// The same, as the release that recorded a replay understood the map.
bool level_file_load_with(LevelFile *file, const char *name, Quirks quirks, const Folders *folders,
                          Problems *problems);

// Whether the level has a spawn, and a player of the tuned size can start there.
bool level_file_playable(const LevelFile *file, const Tuning *tuning, Problems *problems);
void level_file_free(LevelFile *file);

// For messages and tables.
const char *level_file_label(const LevelFile *file);

// As a replay refers to it.
NamedLevel level_file_named(const LevelFile *file);
