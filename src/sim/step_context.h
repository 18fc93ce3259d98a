// What every part of a tick needs to know, gathered so that it travels as one argument.
#pragma once

#include "events.h"
#include "input.h"
#include "level/terrain.h"
#include "tuning.h"

// Inlines all that a function calls, so that the step's many small functions cost nothing. Under a
// sanitizer that would only make the build slow.
#ifdef __SANITIZE_ADDRESS__
#define INLINE_ALL_CALLS
#else
#define INLINE_ALL_CALLS __attribute__((flatten))
#endif

// For what few ticks do. Left out of line, it does not crowd the path that every tick takes.
#define RARELY_CALLED __attribute__((noinline))

typedef struct {
    Terrain terrain;
    const Tuning *tuning;
    double dt; // seconds in a tick

    // Only in the player's step.
    Input input;
    Events *events;
} StepContext;

static inline StepContext step_context_of(const Level *level, const Platform *platforms,
                                          const Tuning *tuning)
{
    return (StepContext){terrain_of(level, platforms), tuning, 1 / tuning->world.tick_rate};
}

static inline bool has_quirk(const StepContext *context, Quirk quirk)
{
    return context->tuning->quirks & quirk;
}
