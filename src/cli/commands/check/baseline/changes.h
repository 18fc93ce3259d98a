// How one level differs from its record in a baseline: what was lost, and what was gained.
#pragma once

#include "baseline.h"
#include "checker/checker.h"
#include "reached_area.h"

typedef enum {
    SPOT_SAME,
    SPOT_LOST,
    SPOT_GAINED,
    SPOT_MISSED, // a ledge that was barely reached, and is not now
    SPOT_ADDED   // to the map, whether or not it can be reached
} SpotChange;

typedef struct {
    LevelRecord now;
    char *real_name; // of the level, if it is to be recorded
    Vec tile_size;
    int fringe_tiles;   // so many at the end of a ledge that is still reached are no change
    bool lacks_terrain; // so the only ledges known are those that have been stood on

    bool is_compared;          // and not only recorded
    const LevelRecord *before; // NULL if the baseline does not have the level
    bool is_renamed;           // since then

    Vec *expected; // for the Question
    int expected_count;
    int *pairs; // see match_spots

    // From changes_finish. If a limit cut the search short, no coin or ledge is called lost.
    bool is_whole;
    SpotChange goal;
    SpotChange *spots; // one for each of `now`
    int removed[SPOT_KINDS];
} Changes;

// Before the search: compares `now` with `before`, which may be NULL.
void changes_begin(Changes *changes, const LevelRecord *before);

// If spots have been added to `now` since then.
void changes_match_again(Changes *changes);

// Once `now` says what was reached. A limit may have left the goal or the spots unknown.
void changes_finish(Changes *changes, bool knows_goal, bool knows_spots);

// A ledge that only a lucky try leads to may be found by one search and missed by the next. So a
// ledge is lost only if every search found it then, and every one misses it now. This adds
// one more search to that of the report.
void changes_take_opinion(Changes *changes, const ReachedArea *area, const Report *report);
void changes_free(Changes *changes);

int changes_count(const Changes *changes, SpotKind kind, SpotChange change);
bool changes_have(const Changes *changes, SpotChange change); // in the goal, a coin or a ledge

// Tiles of ledge that touch each other, side by side or as the steps of a slope do.
typedef struct {
    const Spot *first, *last;
    double distance; // from the start
} Ledge;

// Those with this change, nearest to the start first, for the caller to free.
Ledge *changes_ledges(const Changes *changes, SpotChange change, int *count);
