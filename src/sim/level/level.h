// Everything about a level that play cannot change. Build one with level_new, add to its grid,
// sets and arrays, and seal it with level_finish.
#pragma once

#include "box_set.h"
#include "kinds.h"
#include "outline.h"
#include "outside.h"

// World has fixed arrays of these sizes, so that it can be copied by assignment.
enum { MAX_PLATFORMS = 64, MAX_WALKERS = 128, MAX_BALLS = 64 };

typedef struct {
    Vec *points; // of the platform's top centre; the last is the first again
    int point_count;
    int turn_point; // where an out-and-back track turns round; 0 for a loop
    Vec size;
    double speed;
    double wait_seconds;  // at the first point and at the turn
    double phase;         // the share of a cycle already done at the start
    double cycle_seconds; // set by level_finish
    bool one_way;
} Track;

typedef struct {
    Vec feet;
    double speed;
    int facing;
} WalkerStart;

typedef struct {
    Vec feet, velocity;
    double size, bounce;
} BallStart;

// The tiles and boxes that stop only what moves in one of the first four directions.
typedef struct {
    unsigned tile;
    BoxKind boxes;
} OneWay;

static inline OneWay one_way_stopping(Direction direction)
{
    static const OneWay KINDS[] = {{TILE_ONE_WAY, BOXES_ONE_WAY},
                                   {TILE_ONE_WAY_UP, BOXES_ONE_WAY_UP},
                                   {TILE_ONE_WAY_LEFT, BOXES_ONE_WAY_LEFT},
                                   {TILE_ONE_WAY_RIGHT, BOXES_ONE_WAY_RIGHT}};
    return KINDS[direction];
}

// The way that a tile of one such flag stops.
static inline Direction one_way_direction(unsigned tile)
{
    Direction direction = DIRECTION_DOWN;
    while (direction < DIRECTION_RIGHT && one_way_stopping(direction).tile != tile) {
        direction++;
    }
    return direction;
}

struct Level {
    Box bounds;      // outside.h says what lies beyond them
    double ground_y; // an endless floor; infinite when there is none
    Vec spawn;       // the player's bottom centre
    TileGrid grid;

    BoxSet areas;    // the only parts of `bounds` that exist; none if all of it does
    bool has_no_top; // `bounds` only fit round what was drawn, so every wall ends where it seems to

    bool needs_all_coins; // taking the last coin wins, and there is no other goal

    BoxSet sets[BOXES_COUNT];
    Outline *outlines; // one for each box of BOXES_OUTLINE
    Edge *edges;       // one for each box of BOXES_EDGE

    // Set by level_finish, so that the step can skip what a level does not have.
    bool has_blocking_boxes, has_ladders, has_hazard_outlines;
    BoxSet stopping[4]; // of the Edges that can stop a move in each of the first four directions
    bool *busy; // for each cell, whether a square of `quiet_px` from there may touch anything
    double quiet_px;
    Outside outside;

    LawCache law_cache;

    Track *tracks;
    WalkerStart *walkers;
    BallStart *balls;
    int track_count, walker_count, ball_count;

    int ladder_top_count; // the last boxes of BOXES_ONE_WAY, which level_finish added
};

Level level_new(Vec top_left, Vec tile_size, int columns, int rows);

// The flat stage: an endless ground line at y = 0, with the spawn on it at x = 0.
Level level_flat(void);

// Copies `data`, which is of the kind's own type, or NULL if it has none.
void level_add_thing(Level *level, BoxKind kind, Box box, const void *data);

// A polygon if `closed`, else a line. `flag` is TILE_SOLID, TILE_HAZARD or one of the one-ways.
void level_add_outline(Level *level, const Vec *points, int count, bool closed, unsigned flag);

// Copies `points`. Unless it is a loop, the platform comes back the way it went.
void level_add_track(Level *level, Track track, const Vec *points, int point_count, bool loop);

void level_finish(Level *level);

// Undoes level_finish, so that more can be added.
void level_reopen(Level *level);

// Replaces one cell of a finished level, and mends only what lies near it. The column and row count
// the grid's ring, which must stay empty.
void level_set_tile(Level *level, int column, int row, unsigned flags);

void level_free(Level *level);

// The data of one box, such as a Spring.
static inline const void *level_thing(const Level *level, BoxKind kind, int index)
{
    return (const char *)level->sets[kind].data + (size_t)index * BOX_KINDS[kind].data_size;
}

static inline bool level_has_goal(const Level *level)
{
    return level->sets[BOXES_GOAL].count > 0 || level->needs_all_coins;
}

static inline bool level_has_edges(const Level *level)
{
    return level->sets[BOXES_EDGE].count > 0;
}

// The y of the map's top, as it is for something at `point`.
static inline double level_top_at(const Level *level, Vec point)
{
    return level->areas.count == 0 ? level->bounds.min.y : outside_area_top_under(level, point);
}

// True only if there is nothing fixed to touch in `area`.
static inline bool level_is_quiet(const Level *level, Box area)
{
    const TileGrid *grid = &level->grid;
    Vec size = box_size(area);
    return max_of(size.x, size.y) < level->quiet_px &&
           !level->busy[(ptrdiff_t)tile_grid_index(grid, AXIS_Y, area.min.y) * grid->count[AXIS_X] +
                        tile_grid_index(grid, AXIS_X, area.min.x)];
}

bool level_has_edge_in(const Level *level, Box area);

// Whether a ladder, of tiles or a box, reaches into `area`; and if so, that part of it.
bool level_ladder_in(const Level *level, Box area, Box *ladder);

// Follows a ladder from the back of `area` toward `sign`, over any pieces that adjoin. Returns the
// coordinate at which it ends, or one that is at least `most` px on.
double level_ladder_end(const Level *level, Box area, Axis axis, int sign, double most);

// Parts of level_finish, level_reopen and level_set_tile.
void level_add_ladder_tops(Level *level);
void level_remove_ladder_tops(Level *level);
void level_set_tile_and_tops(Level *level, int column, int row, unsigned flags);
void level_find_quiet(Level *level);
void level_find_quiet_near(Level *level, Box changed);
