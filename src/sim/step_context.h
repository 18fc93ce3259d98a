// What every part of a tick needs to know, gathered so that it travels as one argument.
#pragma once

#include "events.h"
#include "inlining.h"
#include "input.h"
#include "level/terrain.h"
#include "tuning.h"

typedef struct {
    Terrain terrain;
    const Tuning *tuning;
    double dt; // seconds in a tick

    // Only in the player's step.
    Input input;
    Events *events;
    const Tuning *unbent; // if `tuning` is under a law, the one that all else moves by
} StepContext;

static inline StepContext step_context_of(const Level *level, const Platform *platforms,
                                          const Tuning *tuning)
{
    StepContext context;
    context.terrain.level = level;
    context.terrain.platforms = platforms;
    context.terrain.turn = context.terrain.platform_count = platforms ? level->track_count : 0;
    context.terrain.ignore_one_ways = context.terrain.ignore_sides = false;
    context.terrain.open_top = tuning->quirks & QUIRK_OPEN_TOP;
    context.tuning = tuning;
    context.dt = 1 / tuning->world.tick_rate;
    context.input = 0;
    context.events = NULL;
    context.unbent = NULL;
    return context;
}

static inline bool has_quirk(const StepContext *context, Quirk quirk)
{
    return context->tuning->quirks & quirk;
}
