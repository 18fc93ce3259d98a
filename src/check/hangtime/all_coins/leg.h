// One leg of a tour, as a Model: it is won by taking any more coins and then standing somewhere
// safe, and lost by standing in a dead end that is shut.
#pragma once

#include "coin_model.h"
#include "dead_ends.h"

typedef struct LegRules {
    const DeadEnds *dead_ends;
    uint32_t coins_before; // how many were taken when it began
    int safe_ticks;        // for which the player must live at its end, with no buttons held

    // Whether two flights that have taken different coins differ, even if they have taken as many.
    bool tells_coins_apart;
} LegRules;

// The rules may change between searches, and must outlast the model. Its games are CoinGames, and
// their `touched` gains all that is within reach in the dead ends that they meet.
LevelModel *leg_model_new(const Level *level, const Tuning *tuning, LawUse law,
                          const LegRules *rules);
