// The checker's work on an explanation: the proof of a shut way, the fixes, and then the cause.
#pragma once

#include "checker.h"
#include "explain/blocked_jump_search.h"
#include "explain/key_groups.h"
#include "explain/shut_search.h"

// What a fix must give. A level that is broken gets the first in any case, as the way to its cause.
typedef enum { FOR_A_ROUTE, FOR_THE_SLACK, PURPOSE_COUNT } FixPurpose;

typedef struct {
    ShutSearch shut_search;

    KeyScan *slack_scans[MOST_KNOBS]; // as the keys' own scans, but too little slack is a failure
    KeyGroups groups[PURPOSE_COUNT];
    int sizes_looked_at[PURPOSE_COUNT][MOST_KNOBS]; // how many smaller values of a size

    int64_t usual_nodes; // the most that a trial has taken to find a route

    // The trial under way.
    FixPurpose purpose;
    bool is_of_group;
    KeyScan *scan; // that it is for, or NULL
    double position;
    Tuning tuning; // these three once its search has ended
    Level level;
    SearchResult result;

    BlockedJumpSearch *blocked_search;
    Effort blocked_effort;            // with which the blocked jump was last looked for
    bool changed_size, changed_other; // the keys of the routes that it follows
    Level one_coin;                   // a level that needs all its coins, with one as its goal
    Script late_route;                // that it came upon
} Explaining;

// explaining.c

void explaining_drop_task(Explaining *explaining);
void explaining_forget(CheckerState *checker); // with its part of the report

// shut.c

bool shut_begin(CheckerState *checker); // false if that is known already
ShutSearch shut_search_under(const CheckerState *checker, const Level *level, const Tuning *tuning);

// fixes.c

bool fixes_begin_for_slack(CheckerState *checker);

// fix_trials.c

// Each begins the task of trying one value, or the group of keys that is waiting.
void trial_begin(CheckerState *checker, FixPurpose purpose, KeyScan *scan, ScanProbe probe);
void trial_begin_group(CheckerState *checker, FixPurpose purpose);

KeyScan *scan_for(CheckerState *checker, FixPurpose purpose, Knob knob);

// fix_list.c

bool knob_was_changed(const CheckerState *checker, Knob knob);
bool knob_is_usual(const CheckerState *checker, Knob knob); // it is tried, changed or not
bool knob_is_size(const CheckerState *checker, Knob knob);  // and has a say in today's
int knob_rank(const CheckerState *checker, Knob knob);      // from 0 to 3; the lower goes first

// NULL unless that knob has been tried for a fix.
const KeyScan *scan_so_far(const CheckerState *checker, FixPurpose purpose, Knob knob);

typedef struct {
    Knob knob;
    int rank;
    double change; // as a share of today's value
    const ScanSample *sample;
} RankedFix;

// Gives the fixes in order, and returns how many. One that may yet come nearer counts only if
// `unfinished`.
int fixes_ranked(const CheckerState *checker, FixPurpose purpose, bool unfinished,
                 RankedFix ranked[MOST_KNOBS]);

void fixes_list(CheckerState *checker); // fills in the report's
