// Everything that blocks a box, and the one sweep that finds it. A sweep looks along the whole of
// a move, so no speed passes through a wall. It knows nothing of gravity.
#pragma once

#include "level.h"

typedef struct {
    Box box;
    Vec moved; // in the latest tick
    bool one_way;
} Platform;

// A quick test that rules out most platforms: whether, at any time in the latest tick, it was
// within `reach` of a box.
static inline bool platform_is_near(const Platform *platform, const Box *box, double reach)
{
    Vec apart = vec(max_of(platform->box.min.x - box->max.x, box->min.x - platform->box.max.x),
                    max_of(platform->box.min.y - box->max.y, box->min.y - platform->box.max.y));
    return apart.x - fabs(platform->moved.x) <= reach + 1 &&
           apart.y - fabs(platform->moved.y) <= reach + 1;
}

typedef struct {
    const Level *level;
    const Platform *platforms;
    int platform_count;

    // Platforms take turns to move a body (see platforms_move_body). During a turn, that platform
    // is no obstacle, and those whose turn is still to come stand where they were a tick ago.
    int turn; // platform_count outside any turn

    bool ignore_one_ways; // otherwise they stop a box that comes onto their top
    bool ignore_sides;    // of the map, and all else that is outside it
    bool open_top;        // QUIRK_OPEN_TOP
} Terrain;

// Pass NULL for the level without its platforms.
static inline Terrain terrain_of(const Level *level, const Platform *platforms)
{
    int count = platforms ? level->track_count : 0;
    return (Terrain){level, platforms, count, count};
}

static inline Terrain terrain_solids(const Terrain *terrain)
{
    Terrain solids = *terrain;
    solids.ignore_one_ways = true;
    return solids;
}

// How far `box` can move along `axis` toward `sign` (-1 or 1). A result above `reach` + SKIN says
// only that nothing is within `reach`.
double terrain_room(const Terrain *terrain, const Box *box, Axis axis, int sign, double reach);

// The same, with what it meets.
Contact terrain_contact(const Terrain *terrain, const Box *box, Axis axis, int sign, double reach);

static inline bool terrain_within(const Terrain *terrain, Box box, Axis axis, int sign,
                                  double reach)
{
    return terrain_room(terrain, &box, axis, sign, reach) <= reach + SKIN;
}

// How far the surface that `box` touches on one side moved in the latest tick.
Vec terrain_motion(const Terrain *terrain, Box box, Axis axis, int sign);

// Whether `box` is inside anything solid.
bool terrain_overlaps(const Terrain *terrain, Box box);
