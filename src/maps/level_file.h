// A level as loaded for use: the map to draw, the Level to simulate, and what else the map says.
#pragma once

#include "folders.h"
#include "legend/idle_lines.h"
#include "map.h"
#include "replay.h"
#include "ruler.h"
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
    bool shipped, is_text, has_spawn;
    Quirks quirks;
    Map map;
    Legend legend;
    char *given_legend; // its path, if it was asked for and not found by looking; or NULL
    IdleLines idle_lines;
    Level level;
    Names assumed; // the part of level_file_assumptions that only the building of the level shows

    Location spawn_location;
    Vec marked_spawn;             // as the map has it, whether or not the player fits there
    const Selector *spawn_edge;   // or NULL
    const LegendLine *spawn_line; // that made it the spawn; or NULL
    const char *spawn_name;       // of its object
    int spawn_count;              // of all that could have been the spawn

    Sign *signs;
    Ruler *rulers;
    Block *blocks;
    BareOutline *outlines;
    int sign_count, ruler_count, block_count, outline_count;
    Sides goal_edges; // sides of the map that are goals; each is a box 1 px thick in BOXES_GOAL

    // From the legend and the map's properties.
    char *tuning_path; // or NULL
    const char *title, *hint, *backdrop, *sprite;
    const char *chapter; // of a room; else ""
    double par_seconds;  // 0 for none
    double zoom;
    int fish_needed; // to open an extra room
} LevelFile;

// `name` is a path, a shipped name, or "" for the flat stage. Call level_file_free either way.
bool level_file_load(LevelFile *file, const char *name, const Folders *folders, Problems *problems);

// The same, with the `legend` of this path if it is not NULL, and as the release that recorded a
// replay understood the map.
bool level_file_load_with(LevelFile *file, const char *name, const char *legend, Quirks quirks,
                          const Folders *folders, Problems *problems);

// The same for one of several levels that may share a legend. It leaves the warnings of
// `idle_lines` to the caller.
bool level_file_load_one_of_many(LevelFile *file, const char *name, const char *legend,
                                 const Folders *folders, Problems *problems);

// The first half of that: the map, its legend and the roles of its parts, but no Level.
bool level_file_read(LevelFile *file, const char *name, const char *legend, Quirks quirks,
                     const Folders *folders, Problems *problems);

// The level that a map would be under a legend, for trying that out. The map must outlast it, and
// neither is changed. Call level_file_free either way.
bool level_file_of_map(LevelFile *file, const Map *map, const Legend *legend, Problems *problems);

// Puts the level's spawn where a player of the tuned size can start: clear of a floor that it is
// slightly inside, or near its edge. That is part of the level's hash. False if there is no room.
bool level_file_place_spawn(LevelFile *file, const Tuning *tuning);

// The same, with the reason for a failure, and warnings of what else would spoil play.
bool level_file_playable(LevelFile *file, const Tuning *tuning, Problems *problems);

// Where that would put the spawn. It leaves the LevelFile as it is, and is for the checker to call.
bool level_file_spawn_under(const void *file, const Tuning *tuning, Vec *spawn);

// Adds a sentence for each thing that was chosen, guessed, frozen or left out in making the level
// from its map. They quote the map. The level must have its spawn placed.
void level_file_assumptions(const LevelFile *file, Names *sentences);

void level_file_free(LevelFile *file);

// For messages and tables.
const char *level_file_label(const LevelFile *file);

// As a replay refers to it.
NamedLevel level_file_named(const LevelFile *file);
