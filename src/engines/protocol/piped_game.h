// A black box that is a program of its own, and speaks the line protocol of docs/any-game.md.
#pragma once

#include "black_box/black_box.h"
#include "child_process.h"

#include <stdatomic.h>

enum { DEFAULT_START_SECONDS = 20, DEFAULT_ANSWER_SECONDS = 10 };

typedef struct {
    const char *name;          // for messages, as a file's is
    Program program;           // copied
    double start_seconds;      // for its first line; 0 is the default
    double answer_seconds;     // for each later one; 0 is the default
    const atomic_bool *cancel; // may be NULL
    bool on_one_core;          // see child_claim_core
} PipedGamePlan;

// Starts a copy to read its first line, and keeps that for the first `open`. NULL with an error,
// or with none if it was cancelled.
BlackBox *piped_game_open(const PipedGamePlan *plan, Problems *problems);

// Runs a program to its end. False, with an error that quotes its last lines, unless it exits 0
// within `most_seconds`, where 0 is no limit; or with none, if it was cancelled. It too may give up
// with an {"error": ...}.
bool program_run(const PipedGamePlan *plan, double most_seconds, Problems *problems);
