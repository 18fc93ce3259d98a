// Everything that moves by itself. None of it reacts to the player, so its state depends on the
// tick alone, and a search can work it out once and share it between all the routes it tries.
#pragma once

#include "ball.h"
#include "walker.h"

typedef struct {
    double time; // seconds since the start
    Platform platforms[MAX_PLATFORMS];
    Walker walkers[MAX_WALKERS];
    Ball balls[MAX_BALLS];
} Movers;

// The movers at one tick, as the player meets them. The level says how many there are.
typedef struct {
    const Platform *platforms;
    const Walker *walkers;
    const Ball *balls;
} MoversView;

// Any one of them, for those who need not know its kind.
typedef struct {
    Box box;
    Vec centre;
    Vec velocity;       // only its signs can be relied on
    const Track *track; // if it keeps to one; then the time says all about it
} Mover;

enum { MAX_MOVERS = MAX_PLATFORMS + MAX_WALKERS + MAX_BALLS };

static inline int mover_count(const Level *level)
{
    return level->track_count + level->walker_count + level->ball_count;
}

Mover mover_at(const Level *level, const MoversView *movers, int index);

void movers_start(Movers *movers, const Level *level);
void movers_step(Movers *movers, const Level *level, const Tuning *tuning);

// To keep many ticks, pack them: that leaves out the time, and the room that the level does not
// use.
size_t movers_packed_size(const Level *level);
void movers_pack(void *packed, const Movers *movers, const Level *level);
void movers_unpack(Movers *movers, const void *packed, const Level *level);

static inline MoversView movers_packed_view(const void *packed, const Level *level)
{
    const Platform *platforms = packed;
    const Walker *walkers = (const Walker *)(platforms + level->track_count);
    return (MoversView){platforms, walkers, (const Ball *)(walkers + level->walker_count)};
}

static inline MoversView movers_view(const Movers *movers)
{
    return (MoversView){movers->platforms, movers->walkers, movers->balls};
}
