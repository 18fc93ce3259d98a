// Exact states are far too many to try, so states that are nearly alike share a key, and only the
// first to have a key is followed. The key decides only what is tried: the states themselves are
// never rounded, which is why every route found is a true replay.
#pragma once

#include "player/player.h"

// How finely one pass of the search tells states apart.
typedef struct {
    double cell_px;
    int run_steps, fall_steps; // of speed, up to the run speed and the jump speed
    double hold_seconds;       // between changes of input
    double phase_seconds;      // of a platform's cycle
    double mover_px;           // of a walker's or ball's position
} Resolution;

typedef struct {
    const Level *level;
    const Tuning *tuning;

    // Where each platform, walker and ball goes, with a margin. Its state is part of the key only
    // there; anywhere else it would multiply the states for nothing.
    Box ranges[MAX_MOVERS];
} Keyer;

void keyer_start(Keyer *keyer, const Level *level, const Tuning *tuning);

// `near_movers` is set if the key would change by waiting.
uint64_t state_key(const Keyer *keyer, const Resolution *resolution, const Player *player,
                   const MoversView *movers, int32_t tick, bool *near_movers);
