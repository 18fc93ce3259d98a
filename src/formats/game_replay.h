// The routes through another game, as `check --save` keeps them. Buttons, keys and coins go by
// name, so the file outlasts changes to the game. docs/any-game.md gives the format.
#pragma once

#include "problems.h"
#include "script.h"

#define GAME_REPLAY_MAGIC "hangtime-game-replay"

typedef struct {
    char *name;
    double value;
    bool is_set; // by --set, and not as shipped
} ReplayKey;

// Where the player's feet were after a tick.
typedef struct {
    int32_t tick;
    Vec feet;
    int state; // ground, air, dead or won, in that order
} ReplayPoint;

typedef struct {
    Script inputs;
    ReplayPoint *points;
    int point_count;
} ReplayRoute;

typedef struct {
    // A Godot scene, with the legend if one was asked for; or else a command. Paths are from the
    // current folder.
    char *scene, *legend;
    Names command;

    Names buttons; // bit n of an Input is button n
    Names coins;   // that the routes take between them
    ReplayKey *keys;
    ReplayRoute *routes; // the first leads to the goal, if the game has one
    int key_count, route_count;
} GameReplay;

// Whether a file says that it is one, whole or not.
bool game_replay_is_at(const char *path);

// Call game_replay_free whether or not this succeeds.
bool game_replay_load(GameReplay *replay, const char *path, Problems *problems);
bool game_replay_save(const GameReplay *replay, const char *path, Problems *problems);

// Whether saving one would say nothing that the other does not.
bool game_replay_same(const GameReplay *replay, const GameReplay *other);
void game_replay_free(GameReplay *replay);
