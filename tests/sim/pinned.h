// The replays that version 1 recorded, which between them reach every mechanic. They are never
// made again: if one fails, the change has also broken the replays and ghosts that users have.
#pragma once

#include "level_file.h"
#include "replay_file.h"
#include "scratch.h"

enum { MECHANIC_PINS = 20, PINS = MECHANIC_PINS + 12 }; // then a route through each campaign level

typedef struct {
    const char *path;
    Replay replay;
    LevelFile file;
} Pin;

static inline void pin_load_level(Pin *pin)
{
    Problems problems = {0};
    level_file_free(&pin->file);
    assert_true(level_file_load_with(&pin->file, pin->replay.level, NULL,
                                     replay_quirks(&pin->replay), scratch_folders(), &problems));
    problems_free(&problems);
}

static inline void pin_load(Pin *pin, int index)
{
    const char *folder = index < MECHANIC_PINS ? HANGTIME_SOURCE "/tests/fixtures/v1/pinned"
                                               : HANGTIME_SOURCE
                             "/tests/fixtures/v1/pinned/campaign";
    Names names = path_list(folder, ".replay");
    assert_int_equal(names.count, index < MECHANIC_PINS ? MECHANIC_PINS : PINS - MECHANIC_PINS);
    pin->path =
        scratch_keep(text_format("%s/%s.replay", folder, names.items[index % MECHANIC_PINS]));
    names_free(&names);

    Problems problems = {0};
    assert_true(replay_load(&pin->replay, pin->path, &problems));
    pin->file = (LevelFile){0};
    pin_load_level(pin);
}

static inline bool pin_holds(const Pin *pin, World *world)
{
    int64_t last_good = 0;
    return level_hash(&pin->file.level) == pin->replay.level_hash &&
           replay_verify(&pin->replay, &pin->file.level, world, &last_good);
}

static inline void pin_free(Pin *pin)
{
    level_file_free(&pin->file);
    replay_free(&pin->replay);
}
