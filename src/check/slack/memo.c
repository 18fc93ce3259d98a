#include "memo.h"

#include "array.h"

bool memo_recall(Memo *memo, uint64_t key, Turn turn, int width, Decision *decision, Budget *budget)
{
    for (int slips = MOST_SLIPS; slips >= turn.slips; slips--) {
        uint64_t own_key = hash_mix(key, (uint64_t)slips);
        if (hash_set_has(&memo->keys, own_key)) {
            *decision = memo->decisions[hash_set_number(&memo->keys, own_key, budget)];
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
    if (hash_set_has(&memo->keys, own_key)) {
        memo->decisions[hash_set_number(&memo->keys, own_key, budget)] = decision;
    } else if (TRY_APPEND(memo->decisions, memo->count, budget, decision)) {
        hash_set_add(&memo->keys, own_key, budget);
    }
}

void memo_free(Memo *memo, Budget *budget)
{
    hash_set_free(&memo->keys, budget);
    ARRAY_RELEASE(memo->decisions, memo->count, budget);
}
