// One attempt at a level: its world, its recording, and enough of its past to rewind.
#pragma once

#include "history.h"
#include "level_file.h"
#include "replay.h"
#include "trail.h"

typedef struct {
    World world, previous;
    Replay replay;
    Trail trail;
    History history;
    int deaths;
    bool assisted; // by the tuner's control of time, or by a reload; it sets no record
    bool reloaded; // the level was, with the player left where it stood
    bool moved;    // by attempt_move_player: it finishes nothing, and its replay would not verify
} Attempt;

// `attempt` is zeroed, or an earlier attempt.
void attempt_start(Attempt *attempt, const LevelFile *file, const Tuning *tuning);
Events attempt_step(Attempt *attempt, const Level *level, const Tuning *tuning, Input input);

// Goes back one step of the history, if there is one.
void attempt_rewind(Attempt *attempt, const Level *level);

// Stands the player at `centre`, facing a point, unless it would fall or die there within a second.
// The attempt's replay cannot show this, so it must not be one that is being recorded.
bool attempt_move_player(Attempt *attempt, const Level *level, const Tuning *tuning, Vec centre,
                         Vec facing);
void attempt_free(Attempt *attempt);
