// What the tuner knows about the tuning: which levels can be beaten, how far each slider can go
// before one cannot, and what would mend the level being played. The answers fill in as they are
// found: by a thread, by live_checker_work, or by letter (checker_letters.h). Call all of this from
// one thread.
#pragma once

#include "explain.h"
#include "knob.h"
#include "level_file.h"

typedef enum {
    LEVEL_WAITING,
    LEVEL_BEATABLE,
    LEVEL_BROKEN,
    LEVEL_UNSURE,
    LEVEL_NO_GOAL
} LevelVerdict;

enum { MOST_VERDICTS = 64, ROUTE_POINTS = 2048, MOST_FIXES = 6 };

typedef struct {
    Knob knobs[MOST_KNOBS]; // the sliders in sight, the most wanted first
    int count;
    Knob moved; // the one that made the latest change, or NO_KNOB
} KnobsInSight;

// The stretch of one slider in which one level can be beaten: the stretch round today's value, or
// for a broken level the nearest. A key with choices has none.
typedef struct {
    double least, most; // a route was found and replayed at each; `most` may be infinite
    bool any;
    // The next step out has no route, so this is the limit, and not just as far as has been looked.
    // False too at the slider's end.
    bool least_is_edge, most_is_edge;
    bool done; // until then a longer look may still move an edge
} Range;

typedef struct {
    Knob knob;
    double value;
    Tuning tuning; // the whole of it, under which a route was found and replayed
    int breaks;    // the place in `verdicts` of a level that works now and would not; 0 for none
} Fix;

typedef struct {
    LevelVerdict verdicts[MOST_VERDICTS]; // the current level's, then its pack's
    const Names *pack;
    Range ranges[MOST_KNOBS][MOST_VERDICTS]; // by Knob, then as `verdicts`
    int verdict_count; // 1 if the level has a tuning of its own, which the pack never uses

    // Of the current level.
    int route_count;
    Vec route[ROUTE_POINTS];
    Field reached;
    Vec closest;

    // Of the current level, when it is broken.
    Blocked blocked;
    // The smallest change first. Keys that only restate a plain control follow the rest, and any
    // that breaks another level goes last.
    Fix fixes[MOST_FIXES];
    int fix_count;
    bool fixes_done;

    bool settled; // there is nothing more to find out
} CheckResults;

typedef struct LiveChecker LiveChecker;

// `pack` is the other levels to check. It and `folders` must outlive the checker. The thread starts
// with the first question.
LiveChecker *live_checker_new(const Folders *folders, const Names *pack);
void live_checker_free(LiveChecker *checker);

// Makes it do without a thread, as it must in a browser. Call it before the first question.
void live_checker_use_no_thread(LiveChecker *checker);

// Call it every frame. Whatever a change of level or tuning outdates is gone when it returns.
// `sight` may be NULL.
void live_checker_ask(LiveChecker *checker, const LevelFile *file, const Tuning *tuning,
                      const KnobsInSight *sight);

// A level has been loaded, so the next question is a new one whatever its tuning.
void live_checker_forget(LiveChecker *checker);

// With no thread, works for about this long, or for one slice if that is longer, and says whether
// there may be more to do. With a thread it does nothing.
bool live_checker_work(LiveChecker *checker, double seconds);

// What is known so far. It stays as it is until live_checker_release.
const CheckResults *live_checker_hold(LiveChecker *checker);
void live_checker_release(LiveChecker *checker);
