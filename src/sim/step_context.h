// What every part of a tick needs to know, gathered so that it travels as one argument.
#pragma once

#include "terrain.h"
#include "tuning.h"

// Inlines all that a function calls, so that the step's many small functions cost nothing. Under a
// sanitizer that would only make the build slow.
#ifdef __SANITIZE_ADDRESS__
#define INLINE_ALL_CALLS
#else
#define INLINE_ALL_CALLS __attribute__((flatten))
#endif

typedef struct {
    Terrain terrain;
    const Tuning *tuning;
    double dt; // seconds in a tick
} StepContext;

static inline StepContext step_context_of(const Level *level, const Platform *platforms,
                                          const Tuning *tuning)
{
    StepContext context;
    context.terrain = terrain_of(level, platforms);
    context.tuning = tuning;
    context.dt = 1 / tuning->world.tick_rate;
    return context;
}
