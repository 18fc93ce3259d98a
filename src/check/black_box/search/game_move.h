// A move: some inputs to try from a state, and when to stop. It goes on until the player lands,
// gets no further, or dies.
#pragma once

#include "../play/copy_pool.h"
#include "aimed_jump.h"
#include "archive.h"

enum { MOST_PLANNED_TICKS = 2048, MOST_TRIED_TICKS = 4096 };

typedef struct {
    bool approaches; // it first walks to `start_x`
    double start_x;
    Input inputs[MOST_PLANNED_TICKS]; // the last is held to the end
    int count;
    int least_ticks; // of those, before it may stop
    const Compass *compass;
    bool leaps;         // it jumps where the compass shows a brink
    bool stops_at_wall; // in mid-air, so that a kick can follow
    bool is_aimed;      // after its least ticks, it goes by `aim`
    AimedJump aim;
    double pause_px; // it stops once it has fallen so far, with no other input to come
    bool has_paused; // and that is how it ended
} GameMove;

void game_move_clear(GameMove *move, double pause_px);

static inline Input game_move_input(const GameMove *move, int tick)
{
    return move->inputs[tick < move->count ? tick : move->count - 1];
}

// Adds ticks to the end, as far as there is room.
void game_move_add(GameMove *move, Input input, int ticks);

// Holds `buttons` and lets go of the rest of `mask`, in so many ticks from `first`.
void game_move_set(GameMove *move, int first, int ticks, Input mask, Input buttons);

// Plays it on a driver that is at `from`. Gives the number of reports, which have MOST_TRIED_TICKS
// of room; or -1 if the game has failed.
int game_move_play(GameMove *move, const GameNode *from, Driver *driver, TickReport *reports);
