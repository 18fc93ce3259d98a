#include "ghost.h"

#include "hash.h"
#include "replay_file.h"

#include <inttypes.h>
#include <stdlib.h>

static char *ghost_path(const char *level, const Tuning *tuning, const Folders *folders)
{
    return text_format("%s/ghosts/%s-%016" PRIx64 ".replay", folders->user, path_file_name(level),
                       tuning_hash(tuning));
}

void ghost_start(Ghost *ghost, const LevelFile *file, const Tuning *tuning, const Folders *folders)
{
    ghost_free(ghost);
    char *path = ghost_path(file->name, tuning, folders);
    Problems ignored = {0}; // with no usable ghost, the player just runs alone
    ghost->running = file->shipped && path_is_file(path) &&
                     replay_load(&ghost->replay, path, &ignored) &&
                     ghost->replay.level_hash == level_hash(&file->level);
    if (ghost->running) {
        world_start(&ghost->world, &file->level, replay_tuning(&ghost->replay, 0));
        ghost->previous = ghost->world;
    }
    problems_free(&ignored);
    free(path);
}

void ghost_step(Ghost *ghost, const Level *level)
{
    if (ghost->running) {
        int64_t tick = ghost->world.tick;
        Events events;
        ghost->previous = ghost->world;
        world_step(&ghost->world, level, replay_tuning(&ghost->replay, tick),
                   script_input(&ghost->replay.script, tick), &events);
    }
}

void ghost_free(Ghost *ghost)
{
    replay_free(&ghost->replay);
    ghost->running = false;
}

bool ghost_save(const Replay *replay, const Folders *folders, Problems *problems)
{
    char *path = ghost_path(replay->level, replay_tuning(replay, 0), folders);
    char *folder = path_folder(path);
    bool saved = path_make_folders(folder, problems) && replay_save(replay, path, problems);
    free(folder);
    free(path);
    return saved;
}
