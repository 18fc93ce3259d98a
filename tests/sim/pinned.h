// The replays that earlier releases recorded, which between them reach every mechanic. They are
// never made again: if one fails, the change has also broken the replays and ghosts that users
// have.
#pragma once

#include "level_file.h"
#include "replay_file.h"
#include "scratch.h"

typedef struct {
    const char *path;
    int version, count;
    bool routes; // each is a way to the goal of a shipped level
} PinFolder;

#define FIXTURES HANGTIME_SOURCE "/tests/fixtures"
static const PinFolder PIN_FOLDERS[] = {
    {FIXTURES "/v1/pinned", 1, 20},
    {FIXTURES "/v2/pinned", 2, 14},
    {FIXTURES "/v2/pinned/maps", 2, 9},
    {FIXTURES "/v2/pinned/lessons", 2, 10},
    {FIXTURES "/v1/pinned/campaign", 1, 12, true},
    {FIXTURES "/v2/pinned/rooms", 2, 29, true},
};

static inline Names pin_names(const PinFolder *folder)
{
    return path_list(folder->path, ".replay");
}

static inline int pin_count(void)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(PIN_FOLDERS); i++) {
        Names names = pin_names(&PIN_FOLDERS[i]);
        assert_int_equal(names.count, PIN_FOLDERS[i].count); // none has gone missing
        count += names.count;
        names_free(&names);
    }
    return count;
}

typedef struct {
    const PinFolder *folder;
    const char *path;
    Replay replay;
    LevelFile file;
} PinnedReplay;

static inline void pin_load_level(PinnedReplay *pin)
{
    Problems problems = {0};
    level_file_free(&pin->file);
    assert_true(level_file_load_with(&pin->file, pin->replay.level, pin->replay.legend,
                                     replay_quirks(&pin->replay), scratch_folders(), &problems));
    problems_free(&problems);
}

static inline void pin_load(PinnedReplay *pin, int index)
{
    const PinFolder *folder = PIN_FOLDERS;
    Names names = pin_names(folder);
    for (; index >= names.count; names = pin_names(++folder)) {
        index -= names.count;
        names_free(&names);
    }
    *pin = (PinnedReplay){
        folder, scratch_keep(text_format("%s/%s.replay", folder->path, names.items[index]))};
    names_free(&names);

    Problems problems = {0};
    assert_true(replay_load(&pin->replay, pin->path, &problems));
    assert_int_equal(version_of_quirks(replay_quirks(&pin->replay)), folder->version);
    pin_load_level(pin);
}

static inline bool pin_holds(const PinnedReplay *pin, World *world)
{
    int64_t last_good = 0;
    return level_hash(&pin->file.level) == pin->replay.level_hash &&
           replay_verify(&pin->replay, &pin->file.level, world, &last_good);
}

static inline void pin_free(PinnedReplay *pin)
{
    level_file_free(&pin->file);
    replay_free(&pin->replay);
}
