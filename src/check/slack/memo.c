#include "memo.h"

#include "array.h"

bool memo_recall(Memo *memo, uint64_t key, Turn turn, int width, Decision *decision)
{
    for (int slips = MOST_SLIPS; slips >= turn.slips; slips--) {
        int64_t number = hash_set_find(&memo->keys, hash_mix(key, (uint64_t)slips));
        if (number >= 0) {
            *decision = memo->decisions[number];
            if (decision->horizon >= turn.horizon && decision->width >= width) {
                return true;
            }
        }
    }
    return false;
}

void memo_add(Memo *memo, uint64_t key, Decision decision, Budget *budget)
{
    uint64_t own_key = hash_mix(key, (uint64_t)decision.slips);
    memo->keys.is_numbered = true;
    int64_t number = hash_set_find(&memo->keys, own_key);
    if (number >= 0) {
        memo->decisions[number] = decision;
    } else if (TRY_APPEND(memo->decisions, memo->count, budget, decision)) {
        hash_set_add(&memo->keys, own_key, budget);
    }
}

void memo_free(Memo *memo, Budget *budget)
{
    hash_set_free(&memo->keys, budget);
    ARRAY_RELEASE(memo->decisions, memo->count, budget);
}
