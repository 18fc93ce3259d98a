// What the tuner wants to know. It counts the changes, so that whoever has missed some can still
// tell what they have outdated.
#pragma once

#include "knob.h"
#include "level_file.h"

enum { MOST_VERDICTS = 64 };

typedef struct {
    Knob knobs[MOST_KNOBS]; // the sliders in sight, the most wanted first
    int count;
    Knob moved; // the one that made the latest change, or NO_KNOB
} KnobsInSight;

typedef struct {
    char *level, *legend;
    double tile_px;
    const Names *pack;
    int level_count; // this level, and those of its pack that are to be checked
    int place;       // of this level among those; 0 if it is not one of the pack
    int loads;       // of levels, so far

    Tuning tuning;
    Tuning first_tuning; // since its file was opened; a level is taken to have worked under it
    int changes;         // of the tuning, so far
    Knob dragged;        // made every change after the first `drag_start`; or NO_KNOB
    int drag_start;

    KnobsInSight sight;
    int edition; // goes up with any change to the above
} CheckRequest;

// The first two say whether anything changed.
bool check_request_set_tuning(CheckRequest *request, const Tuning *tuning, Knob moved);
bool check_request_set_sight(CheckRequest *request, const KnobsInSight *sight);
void check_request_set_level(CheckRequest *request, const LevelFile *file);

// Whether what was found along a knob, in answer to `old`, still holds.
bool check_request_keeps(const CheckRequest *request, const CheckRequest *old, Knob knob);

// Whether an answer to one is an answer to the other.
static inline bool check_request_is_same(const CheckRequest *a, const CheckRequest *b)
{
    return a->loads == b->loads && a->changes == b->changes;
}

void check_request_copy(CheckRequest *to, const CheckRequest *from);
void check_request_free(CheckRequest *request);
