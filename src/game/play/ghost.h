// The player's best run of a level, played again beside them. It is a replay in the user's folder,
// named for the level and the tuning, so it also keeps the whole tuning that a best time was set
// under.
#pragma once

#include "level_file.h"

typedef struct {
    Replay replay;
    World world, previous;
    bool running;
} Ghost;

// Starts the ghost for this level and tuning, if there is one and the level has not changed.
void ghost_start(Ghost *ghost, const LevelFile *file, const Tuning *tuning, const Folders *folders);
void ghost_step(Ghost *ghost, const Level *level);
void ghost_free(Ghost *ghost);

bool ghost_save(const Replay *replay, const Folders *folders, Problems *problems);
