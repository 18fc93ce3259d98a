// What the graph knows of the state that a game is in. These only read, so any thread may ask.
#pragma once

#include "explorer.h"

// Where a player who stops here belongs.
typedef struct {
    uint64_t key, twin_key; // of the spot, and of the spot with this wear
    Wear wear;
    int32_t first_twin; // NONE if the spot is new
    ReachEdge edge;     // its `to`, `lacks` and `is_loose` for joining the graph
    bool is_on_fixed_ground;
} Arrival;

Arrival arrival_of(const Explorer *explorer, void *game, const Observation *seen, bool is_resting);

// Whether the player stands still, with nothing held that would end that.
static inline bool is_resting(const Explorer *explorer, const Observation *seen, Input held)
{
    return seen->at.is_still && posture_can_stay(seen->at.posture) && seen->at.fate == FATE_ALIVE &&
           !seen->is_winding_up && !(held & ~explorer->model->law_button);
}

// A key for the tile of fixed ground that the player stands on; 0 if there is none.
uint64_t tile_under(const Explorer *explorer, void *game, const Observation *seen);
uint64_t tile_key(Vec middle, Direction down);

// The creatures that threw or killed the player in the last step. It brings `wear` up to date.
uint64_t creatures_met(const Explorer *explorer, void *game, const Observation *seen, Wear *wear);

// Whether the last step touched a checkpoint that none had before.
bool is_at_new_checkpoint(const Explorer *explorer, void *game, const Observation *seen);
bool checkpoint_is_touched(const Explorer *explorer, int checkpoint);

// The first coin from `coin` on among an Observation's pickups, which may be NULL; or MOST_PICKUPS.
static inline int next_coin_taken(const uint64_t *pickups, int coin)
{
    while (pickups && coin < MOST_PICKUPS && !(pickups[coin / 64] >> coin % 64 & 1)) {
        coin = pickups[coin / 64] ? coin + 1 : coin / 64 * 64 + 64;
    }
    return pickups ? coin : MOST_PICKUPS;
}
