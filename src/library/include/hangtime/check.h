// The commands `hangtime check` and `hangtime measure`, as functions.
#ifndef HANGTIME_CHECK_H
#define HANGTIME_CHECK_H

#include <hangtime/world.h>

// One figure of a tuning, taken by playing it. The names are those of `hangtime measure --json`:
// jump_height, tap_height, time_to_apex, air_time, jump_distance, tap_air_time, tap_distance,
// running_jump_height, time_to_top_speed and stopping_distance. The last two are infinite if that
// never happens. NaN if there is no such figure, or a jump never lands.
HANGTIME_API double hangtime_measure(const HangtimeTuning *tuning, const char *figure,
                                     HangtimeError *error);

// When the search may press or let go of HANGTIME_BEND, as for --law.
typedef enum HangtimeLawUse {
    HANGTIME_LAW_FREE,
    HANGTIME_LAW_NEVER,
    HANGTIME_LAW_ALWAYS,
    HANGTIME_LAW_GROUND
} HangtimeLawUse;

// Leave any at 0 for its default. Limits are tested between rounds of the search, so it can go a
// little past them; and far past, if a tick covers thousands of pixels.
typedef struct HangtimeCheckOptions {
    int64_t most_nodes;  // states to try: 6,000,000; up to 4,000,000,000
    int most_mib;        // of memory: 512; up to 65,536
    double most_seconds; // no limit; with one, the verdict can depend on the machine
    int threads;         // 1; up to 1024. What is found does not depend on it.
    HangtimeLawUse law;

    // If there is no route, look for the cause and for fixes. That takes more searches, and
    // the last, which measures the jump, runs to its end whatever the limits.
    bool explain;
} HangtimeCheckOptions;

typedef struct HangtimeCheck HangtimeCheck;

// Searches for a way from the spawn to a goal, with the tiles as they are. `options` may be NULL.
// The level can be added to afterwards, and checked again. NULL if it has no goal, or a world could
// not start in it.
HANGTIME_API HangtimeCheck *hangtime_check(HangtimeLevel *level, const HangtimeTuning *tuning,
                                           const HangtimeCheckOptions *options,
                                           HangtimeError *error);
HANGTIME_API void hangtime_check_free(HangtimeCheck *check);

typedef enum HangtimeVerdict {
    HANGTIME_NO_VERDICT,       // the check is NULL, or is of a game with no goal
    HANGTIME_BEATABLE,         // a route was found, and replayed
    HANGTIME_NOT_FOUND,        // the search ran out of things to try: strong evidence, but no proof
    HANGTIME_OUT_OF_BUDGET,    // it met a limit first
    HANGTIME_NOT_DETERMINISTIC // only a game of your own can be; see game.h
} HangtimeVerdict;

HANGTIME_API HangtimeVerdict hangtime_check_verdict(const HangtimeCheck *check);

// The route, if there is one. Step a new world with the buttons of each tick from 0, and the last
// step reaches the goal.
HANGTIME_API int64_t hangtime_check_route_ticks(const HangtimeCheck *check);
HANGTIME_API unsigned hangtime_check_route_buttons(const HangtimeCheck *check, int64_t tick);

// An opening on the way to the goal that the player does not fit, by `short_by` px.
typedef struct HangtimeOpening {
    int column, row;
    double short_by;
    bool too_low, too_narrow; // one or both
} HangtimeOpening;

// The jump that falls short: a replayed try would get there if it were `short_by` px lower or
// nearer. Each tile is the one that is stood on.
typedef struct HangtimeBlocked {
    int from_column, from_row, to_column, to_row;
    double short_by;
    bool too_high; // and not too far
} HangtimeBlocked;

// A route was found, and replayed, with just this key of the tuning changed.
typedef struct HangtimeFix {
    const char *key;
    double value;
} HangtimeFix;

// The rest need `explain`. A way is shut if the geometry proves that no opening that the player
// fits joins the start to the goal. There may then be an opening that is too small, but no blocked
// jump. All three are false if no single cause could be shown.
HANGTIME_API bool hangtime_check_shut(const HangtimeCheck *check);
HANGTIME_API bool hangtime_check_opening(const HangtimeCheck *check, HangtimeOpening *opening);
HANGTIME_API bool hangtime_check_blocked(const HangtimeCheck *check, HangtimeBlocked *blocked);

// Fixes count from 0, the smallest change first. False past the last. A key's name lasts as long
// as the check.
HANGTIME_API bool hangtime_check_fix(const HangtimeCheck *check, int index, HangtimeFix *fix);

#endif
