// Which of a black box's keys are worth trying as a fix, and at which values.
#pragma once

#include "../game_checker.h"

typedef enum {
    SUSPECT_CHANGED, // since a time when things worked
    SUSPECT_JUMP,    // by its name, it sets the height of a jump
    SUSPECT_SPEED,
    SUSPECT_OTHER
} Suspicion;

typedef struct {
    int key;
    Suspicion suspicion;
} SuspectKey;

// The likeliest first, for the caller to free.
SuspectKey *key_order(const GameChecker *checker, int *count);

// Whether a change to the key changes how the player moves at all.
bool key_has_effect(const GameChecker *checker, int key);

// The values to try, from 0, the likeliest first. False past the last.
bool key_guess(const GameChecker *checker, SuspectKey suspect, int index, double *value);
