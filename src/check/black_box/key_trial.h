// Tries one of a black box's keys at other values, to find where an objective stops being met.
#pragma once

#include "game_checker.h"

// A hunt under today's values but for one key.
typedef struct {
    double value;
    double *values;
    Hunt hunt; // it keeps only its routes; zeroed if it has not been run
    bool works;
} KeyTrial;

typedef struct {
    GameChecker *checker;
    int key;
    Objective objective;
} KeyQuestion;

// `known` may be NULL, or a hunt whose routes are to be followed.
KeyTrial key_trial_run(const KeyQuestion *question, double value, const Hunt *known);
void key_trial_free(KeyTrial *trial);

// Halves the gap between a trial that works and a value that fails, until that is within 1 %. The
// trial is replaced by each that works.
void key_trial_close_in(const KeyQuestion *question, KeyTrial *works, double fails);

// Whether its routes meet the objective in fresh copies too.
bool key_trial_prove(const KeyQuestion *question, const KeyTrial *trial);

// To three digits, which are as many as anyone would type.
double key_trial_rounded(const GameKey *key, double value);
