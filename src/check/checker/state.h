// What the checker knows of its level, and the task under way. Each part of the report has a file
// that begins its tasks, and checker.c puts those in order.
#pragma once

#include "explaining.h"
#include "scan/second_chances.h"

// One hard-won route must not make every quick search along a slider slow.
enum { MOST_USUAL_NODES = 100000 };

struct CheckerState {
    CheckedLevel checked;
    Level level; // under today's tuning
    Question question;
    Tuning before; // the question's, or today's if it has none
    Report report;

    // Kept from question to question.
    Script last_route;   // of the last tuning asked about that worked
    int64_t usual_nodes; // that it takes to find a route

    // Each is NULL until it is needed. The scan of a key owes nothing to earlier questions, so a
    // fix or a margin is the same whoever asks, and whatever they asked before.
    KeyScan *slider_scans[MOST_KNOBS], *key_scans[MOST_KNOBS];
    int64_t first_key_nodes; // that the first route along any key took; or 0
    bool
        stale_slider; // the scan that was kept, of `question.moved`, has yet to get today's verdict

    Effort verdict_effort; // the least that has not been tried
    bool verdict_is_final; // no more effort would change it
    RouteFinder verdict;
    bool keeps_search; // with `explain`, that failed search waits for the blocked jump

    bool (*task)(CheckerState *checker); // does a slice, and is false at the end; or NULL
    RouteFinder finder;
    SecondChances *chances; // or NULL
    KeyScan *probed;
    ScanProbe probe;
    Tuning probe_tuning; // these two while it has its second chances
    SearchResult probe_result;
    Playback playback;
    Explaining explaining;
    Explorer *explorer;
    Level explored; // the level as the explorer plays it
    LevelSlack *measuring;
};

// verdict.c

// Tries a route from another tuning under today's. If it works, the level is not broken after all.
void verdict_begin_trying_route(CheckerState *checker, const Script *route);

// run_scans.c: each scan that these give has today's verdict in it, which must be known.

KeyScan *scan_of_slider(CheckerState *checker, Knob knob);
KeyScan *scan_of_key(CheckerState *checker, const TuningKey *key);

// Begins the task of trying one value. `tuning` is the whole of it, or NULL to turn just the knob.
void probe_begin(CheckerState *checker, KeyScan *scan, ScanProbe probe, const Tuning *tuning);

// coins_traps_places.c

void begin_coins_traps_places(CheckerState *checker);

// slack.c

void slack_task_begin(CheckerState *checker);
void slack_task_drop(CheckerState *checker);

// state.c

bool must_stop(const SearchLimits *limits); // it was cancelled, or the deadline has passed

static inline Answered whole_unless(bool cut_short)
{
    return cut_short ? ANSWER_CUT_SHORT : ANSWER_WHOLE;
}

// A finder under the question's limits, less the memory of a search that is being kept.
RouteFinder finder_for(const CheckerState *checker, const Tuning *tuning);

void forget_scan(KeyScan **scan);
