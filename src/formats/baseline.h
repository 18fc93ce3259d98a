// A baseline: for each level, its verdict, and which of its coins and ledges could be reached. It
// lists those out of reach too, so that a later run can tell what was edited from what was lost.
#pragma once

#include "geometry.h"

#include <stdint.h>

// The start and the goal are there only to find the rest again in a map that has shifted.
typedef enum { SPOT_START, SPOT_GOAL, SPOT_COIN, SPOT_LEDGE, SPOT_KINDS } SpotKind;

enum { FURTHEST_TILE = 100000000 };

// One tile of a level that matters to a baseline.
typedef struct {
    int32_t tile[2]; // column and row
    uint8_t kind;    // a SpotKind
    uint8_t down;    // for a ledge, the gravity under which it is one: a Direction, never diagonal
    bool reached;
    bool barely;    // of a ledge that is reached: by some searches, and not by all
    int32_t source; // its line in a file, or the number of its coin in a level
} Spot;

typedef enum { RECORDED_BEATABLE, RECORDED_NOT_FOUND, RECORDED_NO_GOAL } RecordedVerdict;

// A record is named by the way to its file from the baseline's, by the name of a shipped level, or
// by the command that starts another game.
typedef enum { RECORD_OF_FILE, RECORD_OF_SHIPPED, RECORD_OF_GAME, RECORD_KINDS } RecordKind;

typedef struct {
    char *name;
    RecordKind kind;
    RecordedVerdict verdict;
    Spot *spots; // see record_sort
    int spot_count;
} LevelRecord;

typedef struct {
    LevelRecord *records;
    int count;
} Baseline;

// The axis along which a ledge runs.
static inline Axis spot_axis(const Spot *spot)
{
    return axis_across(HEADINGS[spot->down].axis);
}

Spot spot_at(SpotKind kind, Vec point, Vec tile_size);
Box spot_box(const Spot *spot, Vec tile_size); // of its tile

// Whether `next` is the following tile of the same ledge.
bool spot_is_followed_by(const Spot *spot, const Spot *next);

// By kind, gravity and tile, so that the tiles of a ledge follow each other.
void record_sort(LevelRecord *record);

// The first spot of a sorted record with the kind, gravity and tile of `like`; or -1.
int record_find(const LevelRecord *record, Spot like);

// A copy, with no name, that has the spots that `keeps` is true of; or all, for NULL.
LevelRecord record_filtered(const LevelRecord *record, bool (*keeps)(const Spot *spot));
void record_free(LevelRecord *record);

// By name, so that the file does not depend on the order in which levels were checked.
void baseline_sort(Baseline *baseline);
void baseline_free(Baseline *baseline);
