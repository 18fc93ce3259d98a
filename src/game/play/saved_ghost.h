// A second player that is given the same buttons, as they are pressed, under the saved tuning. Two
// tunings soon part for good, so it rejoins the player whenever a comparison is over.
#pragma once

#include "attempt.h"
#include "frame.h"
#include "ticker.h"

typedef struct {
    World world, previous;
    Ticker ticker;         // its tick rate may not be the player's
    Input unplayed;        // pressed since its last tick, so that a slow one misses no tap
    double seconds_rested; // by the player
    bool running;          // if not, its next step starts from the player
    bool lost;             // it has died, and waits unseen for the player to land
} SavedGhost;

// After a tick of `attempt` that lasted `seconds`, and had this input and events.
void saved_ghost_step(SavedGhost *ghost, const Attempt *attempt, const Level *level,
                      const Tuning *saved, double seconds, Input input, Events events);

// Its moment that goes with the player's.
Frame saved_ghost_frame(const SavedGhost *ghost, const Frame *player, const Tuning *saved);
