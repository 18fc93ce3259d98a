// Gathers routes through a black box, under one set of values for its keys. It starts from the
// routes that it is given, and searches for whatever they leave out.
#pragma once

#include "game_check.h"
#include "search/search_parts.h"

typedef struct {
    bool win;
    CoinSet coins; // each by any run that then stands or wins
} Objective;

// A quick hunt is the beginning of a full one, which therefore finds all that it finds.
typedef enum { HUNT_QUICK, HUNT_FULL } HuntEffort;

// Fill in the first group, and call hunt_begin.
typedef struct {
    CopyPool *pool;
    Compass *compass;
    const double *values;
    uint64_t seed;
    bool proves;            // a win is played in fresh copies, and any straying is looked into
    bool bears_straying;    // even so
    GameProgress *progress; // or NULL

    Atlas *atlas;
    InputList start;
    GameSearch *search, *tour; // NULL until they are needed
    Playthrough *plays;        // each was played from a reset
    int play_count;
    int win;       // of those, or -1
    CoinSet coins; // that they keep
    Parting parting;
    int64_t ticks_to_win; // that the pool had played when a search first won
} Hunt;

void hunt_begin(Hunt *hunt);
void hunt_free(Hunt *hunt);

// Plays some inputs, and keeps whatever they achieve. Gives that playthrough, or NULL.
const Playthrough *hunt_try(Hunt *hunt, InputList inputs, bool in_fresh_copies);

// Tries another hunt's routes, and follows their way wherever they now fail.
void hunt_follow(Hunt *hunt, const Hunt *other);

// SEARCH_ASTRAY means that `parting` is set.
SearchEnd hunt_run(Hunt *hunt, const Objective *objective, HuntEffort effort);
bool hunt_has(const Hunt *hunt, const Objective *objective);

// Runs its search for something other than routes.
SearchEnd hunt_search(Hunt *hunt, const SearchAim *aim, HuntEffort effort);

// Gives back the memory of its searches. It keeps its routes.
void hunt_end_searches(Hunt *hunt);

Patience hunt_patience(const CopyPool *pool, HuntEffort effort);
