// What to try next: from which state, and with which move.
#pragma once

#include "game_move.h"
#include "search_parts.h"

typedef struct {
    GameNode from;
    bool goes_on; // from where the copy is now, and not from a kept state
    int cell;     // that is charged with the try
    int arm;      // of the tactics' bandit, or -1
    int link;     // of the atlas, that it follows; or -1
    bool is_led;  // the cell was picked by the atlas
    bool is_plain_jump;
    GameMove move;
} Choice;

// `now` is where the copy is, or NULL. It must be this thread's turn. False if there is no room.
bool choice_make(Choice *choice, GameSearch *search, const GameNode *now);
