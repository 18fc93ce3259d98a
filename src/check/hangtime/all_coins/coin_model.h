// In a level that is won by taking every coin, the coins taken are part of the Model's state, and
// of its `changes`. Other levels pay nothing for that: this replaces a few of the model's functions
// with ones that call the plain ones.
#pragma once

#include "coin_set.h"
#include "hangtime/level_model.h"

// A saved state is a LevelState, and then as much of this as the level's coins need.
typedef struct {
    uint32_t count, hash;
    CoinSet set;
} CoinsTaken;

typedef struct {
    LevelGame plain;
    CoinsTaken taken;
    CoinSet touched; // taken or not, in any state since its owner cleared this
} CoinGame;

void coin_model_extend(LevelModel *model);

// Two of the functions that it puts in.
void coin_model_load(void *opened, const void *state, Observation *seen);
void coin_model_step(void *opened, Input input, Observation *seen);

static inline int coin_model_total(const LevelModel *model)
{
    return model->level->sets[BOXES_COIN].count;
}
