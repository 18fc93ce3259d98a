// How a map plays under a legend that is only a guess. The game's physics are not known yet, so
// this does not run the step: it moves a small box from cell to cell, with a generous jump.
#pragma once

#include "legend/legend.h"
#include "map.h"

typedef enum { TRIAL_JUMPING, TRIAL_FLYING } TrialMoves;

typedef struct {
    bool fails;            // the level cannot be built
    bool has_room, stands; // the spawn is clear of the terrain, and above safe ground too

    // Of the goals, coins, checkpoints and springs.
    int reached, buried;
    int places; // cells to stand in that were reached
    bool reaches_goal, reaches_all_coins;
    Sides edges; // of the map, that were reached

    Vec spawn, farthest; // the feet, at the start and at the place that is farthest from it
} Trial;

Trial trial_run(const Map *map, const Legend *legend, TrialMoves moves);

// Whether the spawn now stands, or more things are reached.
bool trial_gains(const Trial *now, const Trial *before);

// Whether the spawn no longer fits or stands, or things are buried, or most places are gone.
bool trial_harms(const Trial *now, const Trial *before);
