// Runs `check` on a thread of its own whenever the tuning changes: the level being played first,
// and then the campaign. The thread loads its own copies of the levels and shares nothing with the
// game but what is under one briefly held lock, so it never stalls a frame.
#pragma once

#include "draw/canvas.h"
#include "draw/view.h"
#include "level_file.h"
#include "search.h"

typedef enum { MARK_WAITING, MARK_BEATABLE, MARK_BROKEN, MARK_UNSURE, MARK_NO_GOAL } Mark;

enum { MOST_MARKS = 64, ROUTE_POINTS = 2048 };

typedef struct {
    Mark marks[MOST_MARKS]; // the current level's, then the campaign's
    int mark_count;         // 1 if the level has a tuning of its own, which the campaign never uses

    // Of the current level.
    Vec route[ROUTE_POINTS];
    int route_count;
    Field reached;
    Vec closest;
} Checked;

typedef struct Checker Checker;

// `places` and `campaign` must outlive it.
Checker *checker_new(const Folders *folders, const Names *campaign);
void checker_free(Checker *checker);

// Starts again, dropping any search under way, if the tuning is not the one last asked about.
void checker_ask(Checker *checker, const LevelFile *file, const Tuning *tuning);

// The level has changed, so the next question is a new one whatever its tuning.
void checker_forget(Checker *checker);

// What is known so far. Call checker_release soon.
const Checked *checker_hold(Checker *checker);
void checker_release(Checker *checker);

// marks.c
void checker_draw_marks(Checker *checker, const Canvas *canvas, SDL_Point corner);
void checker_draw_finding(Checker *checker, const Canvas *canvas, const View *view);
