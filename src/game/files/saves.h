// The player's options and progress. Each is written as soon as it changes. A failure to write is
// only a warning: play goes on, and what is known is written the next time that it can be.
#pragma once

#include "options.h"
#include "play/attempt.h"
#include "progress.h"
#include "toast.h"

typedef struct {
    Options options;
    Options options_written; // as this game last read or wrote them
    Progress progress;
    SaveFile options_file, progress_file;
} Saves;

// How a finished run compares.
typedef struct {
    double seconds;
    double best_before; // infinite if there was none
    bool counts;        // it was a campaign level, played under one tuning and with no help
    int new_coins;      // more than were ever brought out of it before
} Result;

void saves_open(Saves *saves, const Folders *folders, Toast *toast);
void saves_close(Saves *saves);
void saves_write_options(Saves *saves, Toast *toast);

Result saves_finish_level(Saves *saves, const LevelFile *file, const Attempt *attempt,
                          const Folders *folders, Toast *toast);

// A shipped room or long level, for which progress is kept.
bool is_campaign_level(const LevelFile *file);
