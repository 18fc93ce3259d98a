// What a model may tell of its game for the questions in reach.h. Each group may be left out.
#pragma once

#include "search/guide.h"

// How much less help the creatures can be than at the start. A creature helps by throwing the
// player higher, or by killing one who is stuck. Its bit is that of its number, modulo 64.
typedef struct {
    uint64_t removed; // by the player, until the next respawn
    int removed_count;
    bool is_late; // the `settled_tick` has come
} Wear;

struct ReachGuide {
    // The middle of the tile that names where the player stands; false if that ground moves.
    // Without this, all ground is fixed, and a tile is two units of the scale.
    bool (*ground_tile)(void *game, Vec *middle);

    // Starts again with the player at a target, as if by magic; false if there is no room. It saves
    // searching for a way to where the player could not be stuck anyway.
    bool (*put)(void *game, const Target *target, Observation *seen);

    // Whether there may be places that the Guide does not list, such as ceilings to walk on.
    bool (*has_unlisted_places)(const Model *model);

    // For a game in which a dead player comes back, if it is stepped on for long enough.
    int (*checkpoint)(void *game);                  // the last one touched, or -1
    void (*respawn)(void *game, Observation *seen); // at once, as if the player had died
    void (*list_checkpoints)(const Model *model, Targets *targets, Budget *budget);

    // For a game with creatures.
    Wear (*wear)(void *game);
    uint64_t (*killers)(void *game);      // those that the player, who has just died, is touching
    bool (*is_exposed)(void *game);       // one of them may come by here
    void (*remove_creatures)(void *game); // all of them, as if by magic
    int32_t (*settled_tick)(const Model *model); // by then, any that will leave for good have left
};

// Higher is worse for the player.
static inline int wear_rank(Wear wear)
{
    return 2 * wear.removed_count + wear.is_late;
}
