// One level tried under one tuning, a slice at a time: first by routes that have worked before,
// and then by a search.
#pragma once

#include "level_file.h"
#include "playback.h"

enum { MOST_HINTS = 3 };

typedef struct {
    LevelFile *file;
    Tuning tuning;
    SearchLimits limits;
    Script hints[MOST_HINTS]; // borrowed
    int hint_count, hints_tried;
    Playback playback;
    bool begun;
    Search *search; // NULL unless it came to that
    SearchResult finding;
} Trial;

void trial_add_hint(Trial *trial, const Script *route);

// False once there is a verdict. The trial must not be moved meanwhile.
bool trial_go_on(Trial *trial);

// May be called at any point. The finding is the caller's.
SearchResult trial_end(Trial *trial);
