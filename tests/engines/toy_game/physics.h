// The toy game's rules. They owe nothing to Hangtime's own step.
//
// A level is rows of 16 px tiles: # solid, ^ spikes, o coin, S or @ start, G goal, k key, and
// D a door, which is solid until the key is taken. Its sides are walls, and a fall out of it kills.
// The player is 10 by 14 px. As shipped, a held jump rises 47 px and carries 78 px; a dash, of
// which there is one for each landing, flies level for 48 px.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TILE = 16, WIDTH = 10, HEIGHT = 14, TICK_RATE = 60 };
enum { MOST_COLUMNS = 512, MOST_ROWS = 64, MOST_COINS = 64 };
enum { LEFT = 1, RIGHT = 2, JUMP = 4, DASH = 8 };
enum { JUMP_SPEED, GRAVITY, RUN_SPEED, DASH_SPEED, KEYS };

typedef struct {
    int column, row;
} Cell;

typedef struct {
    char tiles[MOST_ROWS][MOST_COLUMNS + 2];
    int columns, rows;
    Cell start, goal, coins[MOST_COINS];
    bool has_goal;
    int coin_count;
} ToyLevel;

typedef struct {
    double keys[KEYS];
    double x, y, fall_speed; // of the feet
    int tick, facing, dash_ticks;
    unsigned held;
    bool grounded, dash_used, has_key, dead, won;
    uint64_t coins;
} Toy;

bool toy_level_read(ToyLevel *level, const char *path);
Toy toy_start(const ToyLevel *level, const double *keys);
void toy_step(Toy *toy, const ToyLevel *level, unsigned buttons);
