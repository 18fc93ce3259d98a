// What a model may tell the search of a level's geometry. With it, the search heads for the goal
// and spends its care on what it has only just missed. Without it, it spreads out evenly.
#pragma once

#include "distance_field.h"
#include "model.h"

typedef enum {
    TARGET_PLACE, // to stand
    TARGET_GOAL,
    TARGET_PICKUP,
    TARGET_THING, // that leads further, such as a spring
    TARGET_PLATFORM,
    TARGET_POINT // in the open, which the search picks for itself
} TargetKind;

// Something to reach.
typedef struct Target {
    TargetKind kind;
    Box box;        // where the player's position would have to be; of a platform, at some time
    uint64_t place; // its place_key
    Direction down;
    int index; // of a pickup or a platform

    // Only to measure a miss exactly, as an explanation does: how far the step from one saved state
    // to the next is from the target. A hill climb then goes by this and not by the box. Of a miss
    // that is more than `to_beat`, it may give a rough figure that is also more.
    double (*step_miss)(const struct Target *target, const void *before, const void *after,
                        double to_beat);

    // The search's own notes.
    bool reached;
    double miss; // by the nearest try so far
    int tries;
    uint32_t nearest; // node, when the search last looked
    double nearest_miss;
} Target;

typedef struct {
    Target *items;
    int count;
} Targets;

struct Guide {
    DistanceField (*measure_distances)(const Model *model); // the search owns the field

    // The rest is optional. Targets are added with TRY_APPEND.
    void (*list_targets)(const Model *model, const DistanceField *field, Targets *targets,
                         Budget *budget);
    Box (*platform_box)(const Model *model, const Target *platform, int32_t tick);

    // All that the player might get to from here with the help of something that moves.
    Box (*reach)(void *game);
};

static inline Box target_box(const Target *target, int32_t tick, const Model *model)
{
    return target->kind == TARGET_PLATFORM ? model->guide->platform_box(model, target, tick)
                                           : target->box;
}

// How far a position is from a target's box, along x plus along y.
static inline double target_miss(Box box, Vec position)
{
    return max_of(max_of(box.min.x - position.x, position.x - box.max.x), 0) +
           max_of(max_of(box.min.y - position.y, position.y - box.max.y), 0);
}
