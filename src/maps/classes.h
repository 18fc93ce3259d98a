// The step from a Map's tiles and objects, by what each acts as, to a Level.
#pragma once

#include "legend/piece.h"
#include "level_file.h"
#include "tally.h"

// The library holds what is built in code to these too.
enum { MOST_BOXES = 1 << 20, MOST_EDGES = 1 << 21 };
enum { FASTEST_WALK = 2000, LARGEST_BALL_PX = 256, LONGEST_WAIT_SECONDS = 3600 };

// A level on its way.
typedef struct {
    LevelFile *file;
    Problems *problems;
    Tally warnings;    // by their text, so that a hundred alike are one message
    Tally assumed;     // the same
    int outline_edges; // so far

    // The spawn that is winning, and how many others the same line of the legend has made.
    Box spawn_box;
    int other_spawns;
} LevelBuilder;

// classes/build.c

// Sets the `roles` of each layer, and notes the legend's lines that give none. Drops the positions
// that give way to another goal or spawn.
void assign_roles(LevelFile *file);
void add_layers(LevelFile *file, Problems *problems);

// classes/terrain.c

// A direction in a tile's picture, after the flips in `gid`.
Direction direction_as_drawn(const LevelFile *file, Direction direction, uint32_t gid);
Direction direction_turned(Direction direction, double degrees);
void add_terrain_cell(LevelBuilder *builder, const Layer *layer, uint32_t gid, Box cell, Role role);
void add_terrain_object(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                        Role role);

// classes/outlines.c

// Where a point of an object, given from its position, lies in its layer, and in the map.
Vec object_point(const MapObject *object, Vec point);
Vec object_point_in_map(const Layer *layer, const MapObject *object, Vec point);

// Where an object lies in the map: the box round it, after any rotation. A point is given a box,
// and stands at its bottom centre.
Box object_box(const Layer *layer, const MapObject *object);

// The corners of an object's shape, from its position and before turning, for the caller to free.
// There are none if it is a point or a text, or is empty.
BareOutline object_outline(const MapObject *object);

// Sets `box`, and says whether the outline is just that box.
bool outline_measure(BareOutline *outline);

// classes/things.c
void add_thing(LevelBuilder *builder, const Layer *layer, const MapObject *object,
               PieceMeaning meaning);

// classes/spawn.c
void offer_spawn(LevelBuilder *builder, Box box, const LegendLine *line, const Label *label);
void warn_of_other_spawns(const LevelBuilder *builder);

// Places the spawn, and says what is wrong with it.
bool level_file_has_start(LevelFile *file, const Tuning *tuning, Problems *problems);

// classes/assumptions.c

// `what` goes on from the object's selector, as in "class:Boat stands still".
void assume_of_object(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                      const char *what, ...) PRINTF_LIKE(4, 5);
void assume_still_if_it_moves(LevelBuilder *builder, const Layer *layer, const MapObject *object,
                              Role role);
void keep_assumptions(LevelBuilder *builder);

// classes/warnings.c
void builder_warn(LevelBuilder *builder, Location where, const char *format, ...) PRINTF_LIKE(3, 4);
void warn_of_unknown_class(LevelBuilder *builder, const MapObject *object);
void warn_if_named_like_terrain(LevelBuilder *builder, const Layer *layer);
void report_warnings(LevelBuilder *builder);
void warn_if_goal_is_walled(const LevelFile *file, Problems *problems);
void warn_if_no_terrain(const LevelFile *file, Problems *problems);

// classes/properties.c: a value that is of the wrong kind is reported, and `otherwise` returned.
const char *property_text(const Property *property, const char *otherwise);
double property_number(const Property *property, double otherwise, double least, double most,
                       Problems *problems);
bool property_flag(const Property *property, bool otherwise, Problems *problems);

// One of the first `count` directions.
Direction property_direction(const Property *property, Direction otherwise, int count,
                             Problems *problems);

// Another game may have its own use for a property such as `speed` or `zoom`. So where a legend is
// at work, such `faults` are passed on as one warning, and elsewhere as errors. Frees them.
void report_property_faults(Problems *faults, const LevelFile *file, bool by_legend,
                            Problems *problems);

// classes/laws.c
Law law_of_object(const Map *map, const MapObject *object, Problems *problems);
