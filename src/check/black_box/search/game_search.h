// Looks for inputs that get somewhere in a black box, in as few of its ticks as it can.
//
// It is of the Go-Explore family: it goes back to a promising state of its archive (archive.h,
// ranking.h), and makes a move from there (choice.h). Each copy of the game does so on a thread of
// its own, in explorer.c, and they take turns at the archive in a fixed order.
#pragma once

#include "../play/copy_pool.h"
#include "atlas.h"
#include "compass.h"

// What to look for. It ends when it has all of it.
typedef struct {
    bool win;
    CoinSet coins;     // each by any run; or in a tour, all by one run
    const Vec *floors; // to stand within a tile of
    int floor_count;
    bool everything; // so it never has all
} SearchAim;

typedef struct {
    CopyPool *pool;
    Atlas *atlas; // it follows this, and adds to it
    Compass *compass;
    InputList start; // it plays these first, and never changes them
    bool is_tour;    // the coins that have been taken are part of a state
    uint64_t seed;
} GameSearchPlan;

// When to give up.
typedef struct {
    int64_t most_ticks;

    // Ticks with nothing new: so many for each cell of the archive, within these bounds.
    int64_t idle_a_cell, least_idle, most_idle;
} Patience;

typedef enum {
    SEARCH_GOES_ON,
    SEARCH_FOUND,
    SEARCH_GAVE_UP,
    SEARCH_OUT_OF_TICKS,
    SEARCH_OUT_OF_MEMORY,
    SEARCH_OUT_OF_TIME,
    SEARCH_STOPPED, // as the pool has
    SEARCH_ASTRAY   // inputs did not lead where they had before: see `astray`
} SearchEnd;

typedef struct GameSearch GameSearch;

GameSearch *game_search_new(GameSearchPlan plan);
void game_search_free(GameSearch *search);

// Adds the states of a playthrough that begins with the plan's start.
void game_search_plant(GameSearch *search, const Playthrough *play);

// It may be run again, with another aim or more patience.
SearchEnd game_search_run(GameSearch *search, const SearchAim *aim, Patience patience);
