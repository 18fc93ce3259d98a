// What a level's verdict rests on. Every level has this, even one that could not be checked, so it
// is not a row of ANSWERS.
#pragma once

#include "../options.h"

#include <jansson.h>

typedef struct {
    char *tuning, *legend; // the paths of the files in use; or NULL
    bool tuning_is_known;  // a sentence names it, or it and the level both come with Hangtime

    // Sentences, each one line that is safe to print.
    Names of_run; // from the command line and the user's own folder
    Names of_level;
} Assumptions;

// Of a level that is not `playable`, only the files and the options are known.
Assumptions assumptions_of(const CheckOptions *options, const LevelFile *file, bool playable);

// Of another game. `info` is NULL if it did not start. `legend` may be NULL too.
Assumptions assumptions_of_game(const CheckOptions *options, const GameInfo *info,
                                const char *legend);
void assumptions_free(Assumptions *assumptions);

// What a person is told of the run, and not of one level, each on a line that starts with a fixed
// word. Adds those that are not among `lines` yet.
void assumptions_add_run_lines(Names *lines, const Assumptions *assumptions);
void assumptions_add_json(json_t *entry, const Assumptions *assumptions);
