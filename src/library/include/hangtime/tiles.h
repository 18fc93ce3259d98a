// A level's tiles, which can be read and changed at any time, even between two steps of a world.
#ifndef HANGTIME_TILES_H
#define HANGTIME_TILES_H

#include <hangtime/level.h>

// A tile is any mix of these, and 0 is an empty one. The top of a ladder is a floor by itself.
enum {
    HANGTIME_TILE_SOLID = 1,
    HANGTIME_TILE_ONE_WAY = 2, // stops only what moves down
    HANGTIME_TILE_HAZARD = 4,
    HANGTIME_TILE_ONE_WAY_UP = 8, // stops only what moves up, and so on
    HANGTIME_TILE_ONE_WAY_LEFT = 16,
    HANGTIME_TILE_ONE_WAY_RIGHT = 32,
    HANGTIME_TILE_LADDER = 64
};

// A tile's left side is at x = column * tile_width, and its top at y = row * tile_height.
typedef struct HangtimeGrid {
    int first_column, first_row; // 0, unless the level is an infinite map or an LDtk world
    int columns, rows;
    int tile_width, tile_height;
    double ground_y; // of an endless floor, which a map can have; else infinity
} HangtimeGrid;

HANGTIME_API HangtimeGrid hangtime_level_grid(const HangtimeLevel *level);

// 0 outside the grid. Goals, checkpoints and coins are boxes, even if they were added as tiles.
HANGTIME_API unsigned hangtime_level_tile(const HangtimeLevel *level, int column, int row);

// Replaces one tile, at a cost that does not grow with the grid, except with its width for a tile
// in the top three rows. No other thread may be using the level.
//
// Tiles belong to the level. Every world on it meets the change in its next step, and restoring a
// saved state does not undo it.
//
// A player who is inside a solid tile at the start of a step is pushed to the nearest free spot, by
// up to a tile, or its own size if that is more. If there is none, it dies with the event "crush".
// It does not respawn while the spawn is buried. Walkers and balls are not pushed.
HANGTIME_API bool hangtime_level_set_tile(HangtimeLevel *level, int column, int row, unsigned tile,
                                          HangtimeError *error);

#endif
