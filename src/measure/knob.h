// A knob is one way in which a tuning can be turned: a plain control such as "Jump height", which
// may move several keys, or one key by itself.
#pragma once

#include "tuning.h"

// The plain controls. The keys follow, in the order of TUNING_KEYS.
enum {
    KNOB_JUMP_HEIGHT,
    KNOB_AIR_TIME,
    KNOB_RUN_SPEED,
    KNOB_RUN_UP,
    KNOB_SHORT_HOP,
    KNOB_FALL_WEIGHT,
    PLAIN_KNOB_COUNT
};
typedef int Knob;

enum { NO_KNOB = -1, MOST_KNOBS = PLAIN_KNOB_COUNT + TUNING_MAX_KEYS };

Knob knob_of_key(const TuningKey *key);

// NULL for a plain control.
const TuningKey *knob_key(Knob knob);

const char *knob_name(Knob knob);
const char *knob_help(Knob knob);

// The keys that it sets. Returns how many.
enum { MOST_KEYS_TO_A_KNOB = 6 };
int knob_keys(Knob knob, const Tuning *tuning, const TuningKey *keys[MOST_KEYS_TO_A_KNOB]);

// In pixels and seconds. A jump's figures are measured by playing it.
double knob_get(Knob knob, const Tuning *tuning);

// A height keeps the time in the air, and a time keeps the height. A value that cannot be had gives
// the nearest that can.
void knob_set(Knob knob, Tuning *tuning, double value);
