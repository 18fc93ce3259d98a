// What a run of `hangtime check` is told about other games: the program of --game, or Godot scenes.
#pragma once

#include "black_box/game_check.h"
#include "command.h"

// For the progress bar. Games take turns, so there is one for the run.
typedef struct {
    atomic_bool has_started;
    atomic_int coin_count;
    GameProgress progress;
} GameWatch;

typedef struct {
    int count;             // of the run's levels that are games
    Names command;         // with --game
    Names known_as;        // in saved files: that, or else --name
    Names assignments;     // those of --set that are for games
    double answer_seconds; // 0 is the default
    GameWatch *watch;
} GameOptions;

// With --game, it adds that to `levels`. It takes the games' share of --set out of the invocation.
// Call game_options_free whether or not this succeeds.
bool game_options_read(GameOptions *games, Names *levels, Invocation *invocation);
void game_options_free(GameOptions *games);

// False, with an error, if an option would change the verdict on a map, and cannot on a game.
bool game_options_apply(const GameOptions *games, const Invocation *invocation, Problems *problems);
