// A player in a level, moved by the same update step as in Hangtime itself.
#ifndef HANGTIME_WORLD_H
#define HANGTIME_WORLD_H

#include <hangtime/level.h>
#include <hangtime/tuning.h>
#include <stdint.h>

typedef struct HangtimeWorld HangtimeWorld;

enum {
    HANGTIME_LEFT = 1,
    HANGTIME_RIGHT = 2,
    HANGTIME_UP = 4,
    HANGTIME_DOWN = 8,
    HANGTIME_JUMP = 16,
    HANGTIME_BEND = 32 // does nothing in a level that has no law
};

typedef struct HangtimePlayer {
    double x, y; // the bottom centre of its box
    double vx, vy;
    double size;
    int facing; // -1 or 1
    int coins;
    bool grounded, wall_sliding, dead, finished;
} HangtimePlayer;

// The world shares the level and the tuning, and keeps them until it is freed itself. A change to
// the tuning applies from the next step. NULL if the spawn is inside a wall.
HANGTIME_API HangtimeWorld *hangtime_world_new(HangtimeLevel *level, const HangtimeTuning *tuning,
                                               HangtimeError *error);
HANGTIME_API HangtimeWorld *hangtime_world_copy(const HangtimeWorld *world);
HANGTIME_API void hangtime_world_free(HangtimeWorld *world);

// Advances by 1 / world.tick_rate seconds with these buttons held. It allocates nothing.
HANGTIME_API void hangtime_world_step(HangtimeWorld *world, unsigned buttons);
HANGTIME_API HangtimePlayer hangtime_world_player(const HangtimeWorld *world);

// Whether the last step had an event, by its name in a trace: "jump", "land", "coin", ...
HANGTIME_API bool hangtime_world_had(const HangtimeWorld *world, const char *event);

// How many steps it has taken.
HANGTIME_API int64_t hangtime_world_tick(const HangtimeWorld *world);

// The index is that of hangtime_level_box.
HANGTIME_API bool hangtime_world_coin_taken(const HangtimeWorld *world, int index);

typedef enum HangtimeMoverKind {
    HANGTIME_MOVER_PLATFORM,
    HANGTIME_MOVER_WALKER,
    HANGTIME_MOVER_BALL
} HangtimeMoverKind;

typedef struct HangtimeMover {
    HangtimeBox box;
    double vx, vy;
    bool gone; // fell out of the level, or was crushed; or was stomped, until the player respawns
} HangtimeMover;

// Where a mover is. An index counts those of its kind from 0, in the order of adding. False past
// the last.
HANGTIME_API bool hangtime_world_mover(const HangtimeWorld *world, HangtimeMoverKind kind,
                                       int index, HangtimeMover *mover);

#endif
