// All else that a map can hold, built in code and kept to the same limits.
//
// Each function fails once a world uses the level. A box must reach into the level, and no
// coordinate can be more than 100,000,000 px from 0.
#ifndef HANGTIME_THINGS_H
#define HANGTIME_THINGS_H

#include <hangtime/tiles.h>

// A slope, or terrain of any other shape: a polygon if `closed`, and else a line. `tile` is the one
// flag that it acts as, which cannot be HANGTIME_TILE_LADDER. A level holds 2,097,152 corners.
HANGTIME_API bool hangtime_level_add_outline(HangtimeLevel *level, unsigned tile,
                                             const HangtimePoint *points, int count, bool closed,
                                             HangtimeError *error);

// It throws the player at `speed`, which is up to 50,000 px/s.
HANGTIME_API bool hangtime_level_add_spring(HangtimeLevel *level, HangtimeBox box,
                                            HangtimeDirection direction, double speed,
                                            HangtimeError *error);

// A box in which gravity pulls another way. Only balls heed a diagonal one.
HANGTIME_API bool hangtime_level_add_zone(HangtimeLevel *level, HangtimeBox box,
                                          HangtimeDirection direction, HangtimeError *error);

// A box in which the player's tuning changes while HANGTIME_BEND is held. `properties` are those of
// a law in a map, with commas between: "world.gravity=*0.25, run.speed=200". They may also have
// "direction=up" to turn gravity, and "always=true" for a law that needs no button. A law changes
// up to 16 keys, and a level holds 4096 laws. The name may be NULL.
HANGTIME_API bool hangtime_level_add_law(HangtimeLevel *level, HangtimeBox box, const char *name,
                                         const char *properties, HangtimeError *error);

typedef struct HangtimePlatform {
    double width, height; // 1 to 4096
    double speed;         // up to 50,000
    double wait_seconds;  // at the first point, and where it turns back; up to 3600
    double phase;         // the share of its round trip that is done at the start, 0 to 1
    bool one_way;
    bool loop; // from the last point it goes on to the first, and not back the way that it came
} HangtimePlatform;

// Its top centre follows the points. A level holds 64 platforms.
HANGTIME_API bool hangtime_level_add_platform(HangtimeLevel *level, HangtimePlatform platform,
                                              const HangtimePoint *points, int count,
                                              HangtimeError *error);

// It paces its floor at up to 2000 px/s, starting toward `facing`, -1 or 1. A level holds 128.
HANGTIME_API bool hangtime_level_add_walker(HangtimeLevel *level, HangtimePoint feet, double speed,
                                            int facing, HangtimeError *error);

typedef struct HangtimeBall {
    double x, y;   // its bottom centre
    double vx, vy; // each up to 50,000 either way
    double size;   // 1 to 256
    double bounce; // the share of its speed that it keeps, 0 to 1
} HangtimeBall;

// It bounces under gravity, and is deadly to touch. A level holds 64.
HANGTIME_API bool hangtime_level_add_ball(HangtimeLevel *level, HangtimeBall ball,
                                          HangtimeError *error);

#endif
