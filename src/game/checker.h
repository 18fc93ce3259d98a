// Runs `check` on a thread of its own whenever the tuning changes: the level being played first,
// and then the rooms if it is one, or else the campaign. The thread loads its own copies of the
// levels and shares nothing with the game but what is under one briefly held lock, so it never
// stalls a frame.
#pragma once

#include "level_file.h"
#include "search.h"

typedef enum {
    LEVEL_WAITING,
    LEVEL_BEATABLE,
    LEVEL_BROKEN,
    LEVEL_UNSURE,
    LEVEL_NO_GOAL
} LevelVerdict;

enum { MOST_VERDICTS = 64, ROUTE_POINTS = 2048 };

typedef struct {
    LevelVerdict verdicts[MOST_VERDICTS]; // the current level's, then its pack's
    const Names *pack;
    bool of_rooms;
    int verdict_count; // 1 if the level has a tuning of its own, which the campaign never uses

    // Of the current level.
    Vec route[ROUTE_POINTS];
    int route_count;
    Field reached;
    Vec closest;
} CheckResults;

typedef struct Checker Checker;

// `folders` and the names must outlive it. The thread starts with the first question.
Checker *checker_new(const Folders *folders, const Names *rooms, const Names *campaign);
void checker_free(Checker *checker);

// Starts again, dropping any search under way, if the tuning is not the one last asked about.
void checker_ask(Checker *checker, const LevelFile *file, const Tuning *tuning);

// The level has changed, so the next question is a new one whatever its tuning.
void checker_forget(Checker *checker);

// What is known so far. Call checker_release soon.
const CheckResults *checker_hold(Checker *checker);
void checker_release(Checker *checker);
