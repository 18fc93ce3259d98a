// Hangtime's own step, in one level under one tuning, as a Model. Movers never react to the player,
// so they are not part of a state: all games share one Timeline of them, and run only player_step.
// Routes are replayed through world_step itself.
#pragma once

#include "scale.h"
#include "search/guide.h"
#include "world.h"

// What is saved. Anything else that the player can change belongs here too.
typedef struct {
    Player player;
    int32_t tick;
} LevelState;

typedef struct {
    Model model;
    Model reference;
    const Level *level;
    const Tuning *tuning;
    LawUse law;
    Level played; // the level, perhaps without its coins and checkpoints
    Timeline timeline;
    LevelScale scale;

    // Only in a level that needs all its coins: see all_coins/.
    Model plain;
    const struct LegRules *leg;
} LevelModel;

// What `open` gives.
typedef struct {
    const LevelModel *model;
    LevelState state;
    Coins coins; // taken since the last load
} LevelGame;

// The level and the tuning must outlast it. The search that it is given to frees it.
LevelModel *level_model_new(const Level *level, const Tuning *tuning, LawUse law);

// No route depends on coins or checkpoints, so they are left out until this asks for them.
void level_model_show_all(LevelModel *model, bool with_coins_and_checkpoints);
