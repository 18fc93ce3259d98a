// What the checker is being asked. It counts the changes, so that whoever has missed some can still
// tell what they have outdated.
#pragma once

#include "tuning/live_checker.h"

typedef struct {
    char *level, *legend;
    double tile_px;
    const Names *pack;
    int level_count; // this level, and those of its pack that are to be checked
    int place;       // of this level among those; 0 if it is not one of the pack
    int loads;       // of levels, so far

    Tuning tuning;
    int changes;  // of the tuning, so far
    Knob dragged; // made every change after the first `drag_start`; or NO_KNOB
    int drag_start;

    KnobsInSight sight;
    int edition; // goes up with any change to the above
} Question;

// The first two say whether anything changed.
bool question_set_tuning(Question *question, const Tuning *tuning, Knob moved);
bool question_set_sight(Question *question, const KnobsInSight *sight);
void question_set_level(Question *question, const LevelFile *file);

// Whether what was found along a knob, in answer to `old`, still holds.
bool question_keeps(const Question *question, const Question *old, Knob knob);

// Whether an answer to one is an answer to the other.
static inline bool question_is_same(const Question *a, const Question *b)
{
    return a->loads == b->loads && a->changes == b->changes;
}

// Whether turning the knob may change the key.
bool knob_turns(Knob knob, const Tuning *tuning, const TuningKey *key);

void question_copy(Question *to, const Question *from);
void question_free(Question *question);
