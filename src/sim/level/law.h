// A law is a few changes to the tuning, which apply to the player alone, and only inside its box.
// Most need the bend button; one that is `always` on is water, or ice.
#pragma once

#include "tuning.h"

enum { MOST_LAW_CHANGES = 16, MAX_LAWS = 4096, LAW_NAME_BYTES = 64 };

typedef struct {
    const TuningKey *key;
    double value;
    bool is_factor; // of the value in force
} LawChange;

typedef struct {
    char name[LAW_NAME_BYTES]; // for the player to read
    LawChange changes[MOST_LAW_CHANGES];
    int change_count;
    bool always;
    bool turns_gravity;
    Direction down; // if so
} Law;

// The tuning with a law's changes. A factor stops at the end of its key's range, and a law that
// asks for a jump that cannot be made changes nothing.
Tuning law_applied(const Law *law, const Tuning *tuning);

// What law_applied gives for each of a level's laws, under one tuning that does not change. A
// search takes millions of steps under one, so it puts this in its own copy of the level.
typedef struct {
    const Tuning *tuning; // NULL if there is none
    Tuning *applied;
} LawCache;
