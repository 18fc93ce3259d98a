// What there is to reach in a level: every spot to stand on, and the things that lead further. The
// search spends its care on those that it has only just missed.
#pragma once

#include "field.h"
#include "gauge.h"

typedef enum { TARGET_PLACE, TARGET_GOAL, TARGET_COIN, TARGET_THING, TARGET_PLATFORM } TargetKind;

typedef struct {
    TargetKind kind;
    Box box;        // where the player's centre would have to be; of a platform, at some time
    uint64_t place; // its key
    Direction down;
    int index; // of a coin or a platform
    Vec extra; // weight of a miss along each axis, beyond 1
    bool reached;
    double miss; // by the nearest try so far
    int tries;
    uint32_t nearest; // node, when the search last looked
    double nearest_miss;
} Target;

static inline Target *targets_end(const Pile *targets)
{
    return targets->count > 0 ? (Target *)targets->items + targets->count : targets->items;
}

// Fills a pile of Targets. What is walled off from the spawn is left out.
void targets_list(Pile *targets, const Level *level, const Tuning *tuning, const Field *field,
                  const Gauge *gauge, bool with_coins, Budget *budget);

// Where the player's centre would have to be at some time.
Box target_box(const Target *target, double seconds, const Level *level, const Gauge *gauge);

// How far the player's centre is from a target at some time, along x plus along y.
double target_miss(const Target *target, Vec centre, double seconds, const Level *level,
                   const Gauge *gauge);

// The place under `centre`, widened to its true ends within `reach` px. False if there is none.
bool target_at_place(Target *target, Vec centre, double reach, const Level *level,
                     const Tuning *tuning, const Gauge *gauge);
