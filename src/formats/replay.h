// A run that can be played again exactly: its level, its tunings, its inputs, and hashes of the
// world along the way to prove that it went the same.
#pragma once

#include "script.h"
#include "world.h"

typedef struct {
    int64_t tick; // in force for the step from this tick
    Tuning tuning;
} Retune;

typedef struct {
    int64_t tick;
    uint64_t hash;
} Checksum;

typedef struct {
    char *level; // as level_file_load takes it
    bool level_is_path;
    char *legend; // the path given with --legend; or NULL
    uint64_t level_hash;
    Script script;
    Retune *retunes;     // the first is the tuning that the world started with
    Checksum *checksums; // the last is of the final world
    int retune_count, checksum_count;
    bool finished; // it ends at a goal. Files of versions 1 and 2 do not say.
} Replay;

// A level, and the name by which a replay finds it again.
typedef struct {
    const Level *level;
    const char *name;
    bool is_path; // and not the name of a shipped level
    const char *legend;
} NamedLevel;

// Starts the recording of a world that has just been started.
void replay_begin(Replay *replay, NamedLevel named, const Tuning *tuning, const World *world);

// Adds the step that has just made `world`.
void replay_record(Replay *replay, const World *world, const Level *level, const Tuning *tuning,
                   Input input);

// Forgets what came after `world`, which is one of the run's own.
void replay_rewind(Replay *replay, const World *world, const Level *level);

// Records the whole run of a script, up to the goal.
void replay_from_script(Replay *replay, NamedLevel named, const Tuning *tuning,
                        const Script *script);

// The tuning for the step from `tick`.
const Tuning *replay_tuning(const Replay *replay, int64_t tick);

// Those of the release that recorded it. Its level must be loaded with them too.
static inline Quirks replay_quirks(const Replay *replay)
{
    return replay->retunes[0].tuning.quirks;
}

// Plays it to its end, or to the first hash that differs, and leaves that world in `world`.
// Returns whether every hash matched. `last_good` is the last tick known to match, or -1.
bool replay_verify(const Replay *replay, const Level *level, World *world, int64_t *last_good);

void replay_free(Replay *replay);
