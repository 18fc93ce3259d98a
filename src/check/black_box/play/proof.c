#include "proof.h"

typedef struct {
    InputList inputs;
    Playthrough plays[2];
} Pair;

static void play_fresh(void *argument, int index, Driver *driver)
{
    Pair *pair = argument;
    driver_close(driver);
    driver_record(driver, pair->inputs, &pair->plays[index]);
}

static Parting compare(const CopyPool *pool, const Playthrough *a, const Playthrough *b,
                       PartingKind kind)
{
    int tick = copy_pool_has_stopped(pool) ? -1 : playthrough_parting(a, b, pool->info);
    if (tick < 0) {
        return (Parting){PARTED_NEVER};
    }
    Sighting one = a->seen[tick];
    Sighting other = b->seen[tick];
    return (Parting){kind,
                     tick,
                     {tick, one.feet, one.state},
                     {tick, other.feet, other.state},
                     .only_key =
                         sightings_agree(one, (Sighting){other.feet, one.key, other.state})};
}

bool proof_play(CopyPool *pool, InputList inputs, Playthrough *play, Parting *parting)
{
    Pair pair = {inputs};
    copy_pool_share(pool, 2, play_fresh, &pair);
    *parting = compare(pool, &pair.plays[0], &pair.plays[1], PARTED_FRESH);
    *play = pair.plays[0];
    playthrough_free(&pair.plays[1]);
    return !copy_pool_has_stopped(pool);
}

// The driver plays first, while its copy still has whatever led it astray.
Parting proof_diagnose(CopyPool *pool, Driver *driver, InputList inputs)
{
    Playthrough after_reset;
    Playthrough after_loads = {0};
    Playthrough fresh;
    Parting parting;
    driver_record(driver, inputs, &after_reset);
    if (pool->setup.may_save) {
        driver_record_with_loads(driver, inputs, &after_loads);
    }
    proof_play(pool, inputs, &fresh, &parting);
    if (parting.kind == PARTED_NEVER) {
        parting = compare(pool, &fresh, &after_reset, PARTED_AFTER_RESET);
    }
    if (parting.kind == PARTED_NEVER && after_loads.seen) {
        parting = compare(pool, &fresh, &after_loads, PARTED_AFTER_LOAD);
    }
    playthrough_free(&after_reset);
    playthrough_free(&after_loads);
    playthrough_free(&fresh);
    return parting;
}
