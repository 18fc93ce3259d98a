// What to try next: from which state, and with which move.
#pragma once

#include "search_parts.h"
#include "tactics.h"

typedef struct {
    GameNode from;
    bool goes_on;    // from where the copy is now, and not from a kept state
    bool is_resumed; // it goes on with the fall in which the last move paused
    GameMove move;

    // Who gets the credit.
    int cell;
    int arm;       // of the tactics' bandit, or -1
    bool is_aimed; // so the arm is of the aims' bandit
    int link;      // of the atlas, or -1
    bool is_plain_jump, is_vigil;
} Choice;

// `now` is where the copy is, or NULL. It must be this thread's turn. False if there is no cell.
bool choice_make(Choice *choice, GameSearch *search, const GameNode *now);

static inline void choice_start_at(Choice *choice, const Archive *archive, int32_t node)
{
    choice->from = archive->nodes[node];
    choice->from.parent = node;
    choice->goes_on = false;
}

static inline void choice_go_on(Choice *choice, const GameNode *now)
{
    choice->from = *now;
    choice->goes_on = true;
}

// Unless it goes on from where it is.
static inline void choice_prefer(Choice *choice, const Archive *archive, Elite elite)
{
    if (!choice->goes_on) {
        choice_start_at(choice, archive, archive->cells[choice->cell].elites[elite]);
    }
}
