// The inside of a GameSearch, for the files of this folder and for reading its results.
#pragma once

#include "../game_check.h"
#include "bandit.h"
#include "game_search.h"
#include "marks.h"
#include "ranking.h"
#include "visit.h"

// The try that has come nearest to standing on one point.
typedef struct {
    bool is_on;
    Vec point;
    double miss;
    int32_t node; // or -1
} NearestTry;

struct GameSearch {
    GameSearchPlan plan;
    Archive *archive;
    Rankings rankings;
    AimMarks marks;
    HashSet tries; // so that none is made twice
    uint64_t dice;
    GameProgress *progress; // or NULL

    // Of this run.
    SearchAim aim;
    Patience patience;
    SearchEnd end;
    int64_t first_tick;

    // What it heads for now: see aim.c.
    CoinSet wanted;
    bool wants_win, has_leads, has_all;
    CoinSet *beyond; // in a tour, from atlas_coins_beyond
    int most_taken;  // in a tour
    int floors_left;
    int64_t solved_at, focus_until;

    // These count ticks.
    int64_t ticks;
    int64_t idle;        // since anything new was found
    int64_t stalled;     // since it last got nearer
    double nearest;      // by the compass
    int64_t vigil_ticks; // spent on long waits
    int lead_failures;
    int flight_ticks;
    Bandit tactics[2]; // for the ground and the air
    Bandit aims;       // which button to use in an aimed jump: TACTIC_JUMP is none
    Bandit manners;    // blind or aimed
    Bandit postures;   // which of those two to start from

    int32_t closest; // the node that has come nearest to what it heads for
    double closest_distance;
    NearestTry nearest_try;

    // Whether it goes on when a state cannot be had again; and if not, where that happened.
    bool bears_straying;
    struct {
        int32_t node;
        Driver *driver;
    } astray;
};
