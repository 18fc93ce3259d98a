// What the installed headers' opaque types hold. Only the headers are a promise; src/sim is free
// to change behind them.
#pragma once

#include "problems.h"
#include "world.h"

#include <hangtime/sim.h>

struct HangtimeTuning {
    Tuning tuning;
};

struct HangtimeLevel {
    Level level;
    bool finished;
};

struct HangtimeWorld {
    World world;
    Events events;
    const Level *level;
    const Tuning *tuning;
};

// Hands the first problem to the caller, and frees them all. Returns whether there was none.
bool hand_over(Problems *problems, HangtimeError *error);
