// The turns that are known to be won, by key. Start it zeroed.
#pragma once

#include "hash_set.h"
#include "turn.h"

typedef struct {
    HashSet keys; // numbered, as the decisions are
    Decision *decisions;
    size_t count;
} Memo;

// False unless a decision is known that is good for the turn's slips and horizon, at this width.
bool memo_recall(Memo *memo, uint64_t key, Turn turn, int width, Decision *decision);
void memo_add(Memo *memo, uint64_t key, Decision decision, Budget *budget);
void memo_free(Memo *memo, Budget *budget);
