// A level, built from your own game's map. Its sides are walls, and falling out of it is death.
// A wall that reaches its top goes on upward, so leave a row of sky above one that is to be jumped.
#ifndef HANGTIME_LEVEL_H
#define HANGTIME_LEVEL_H

#include <hangtime/base.h>

typedef struct HangtimeLevel HangtimeLevel;

typedef enum HangtimeKind {
    HANGTIME_SOLID,
    HANGTIME_ONE_WAY,
    HANGTIME_HAZARD,
    HANGTIME_GOAL,
    HANGTIME_CHECKPOINT,
    HANGTIME_COIN,
    HANGTIME_LADDER
} HangtimeKind;

// NULL unless there are from 1 to 4,194,304 tiles, each from 1 to 4096 px square.
HANGTIME_API HangtimeLevel *hangtime_level_new(int columns, int rows, int tile_size);
HANGTIME_API void hangtime_level_free(HangtimeLevel *level);

// These fail for what lies outside the level, past 4096 coins, and once a world uses the level.
HANGTIME_API bool hangtime_level_add_tile(HangtimeLevel *level, HangtimeKind kind, int column,
                                          int row);
HANGTIME_API bool hangtime_level_add_box(HangtimeLevel *level, HangtimeKind kind, double x,
                                         double y, double width, double height);

// Where the player's bottom centre starts.
HANGTIME_API bool hangtime_level_set_spawn(HangtimeLevel *level, double x, double y);

// The parts of a level that are boxes and not tiles.
typedef enum HangtimePart {
    HANGTIME_PART_SOLID,
    HANGTIME_PART_ONE_WAY,
    HANGTIME_PART_HAZARD,
    HANGTIME_PART_GOAL,
    HANGTIME_PART_CHECKPOINT,
    HANGTIME_PART_COIN,
    HANGTIME_PART_ONE_WAY_UP,
    HANGTIME_PART_ONE_WAY_LEFT,
    HANGTIME_PART_ONE_WAY_RIGHT,
    HANGTIME_PART_LADDER,
    HANGTIME_PART_SPRING,
    HANGTIME_PART_ZONE,
    HANGTIME_PART_LAW
} HangtimePart;

// One side of a slope, or of any other outline.
typedef struct HangtimeEdge {
    HangtimePoint from, to;
    unsigned tile; // what it acts as: a flag from <hangtime/tiles.h>
} HangtimeEdge;

// With the tiles, these are all that there is to draw. An index counts from 0 in the order of
// adding, and both return false past the last.
HANGTIME_API bool hangtime_level_box(const HangtimeLevel *level, HangtimePart part, int index,
                                     HangtimeBox *box);
HANGTIME_API bool hangtime_level_edge(const HangtimeLevel *level, int index, HangtimeEdge *edge);

#endif
