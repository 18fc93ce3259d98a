// What the installed headers' opaque types hold. Only the headers are a promise; src/sim is free
// to change behind them.
#pragma once

#include "call.h"
#include "level_file.h"
#include "thread.h"
#include "world.h"

#include <hangtime/sim.h>
#include <stdatomic.h>

// A tuning or a level is held by its maker and by each of its worlds, and freed with the last of
// them, so that the order of freeing does not matter.

struct HangtimeTuning {
    Tuning tuning;
    atomic_int holders;
};

struct HangtimeLevel {
    LevelFile file; // of one that was built in code, only `level` is set
    Problems warnings;
    bool spawn_from_map;
    bool finished;  // by level_finish, which is undone if more is added
    bool in_use;    // by a world, at any time so far; from then on only tiles change
    uint64_t hash;  // at that time
    uint64_t edits; // of tiles, since then
    int outline_points, track_points;
    atomic_int holders;

    // Threads may share a level from the start, but the first worlds and checks finish it and place
    // its spawn. They hold this meanwhile, and so does whatever reads a part that they change.
    Mutex *lock;
};

struct HangtimeWorld {
    World world;
    Events events;
    HangtimeLevel *level;
    HangtimeTuning *tuning;
    uint64_t edits_met; // of the level's
};

static inline HangtimeBox public_box(Box box)
{
    return (HangtimeBox){box.min.x, box.min.y, box_size(box).x, box_size(box).y};
}

// level_api.c

// Empty, and held by its maker.
HangtimeLevel *new_level_handle(void);

// The Level, ready to be added to. It must not be in use.
Level *open_level(HangtimeLevel *level);

// Finishes the level and starts a world in it, unless the player has no room at the spawn.
// Call it with the level's lock held.
bool start_world(Call call, World *world, HangtimeLevel *level, const HangtimeTuning *tuning);

// player_api.c

// Frees or crushes a player who is inside a solid tile. Returns the events of that.
Events unbury_player(HangtimeWorld *world);
