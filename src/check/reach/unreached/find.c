#include "unreached.h"

// The first of the errand's things that the player is at, or NONE.
static int thing_at(const Explorer *explorer, void *game, const Observation *seen)
{
    const Unreached *unreached = explorer->unreached;
    for (int i = 0; i < unreached->things.count; i++) {
        int index = unreached->things.items[i];
        const Target *target = &explorer->targets.items[index];
        if (!unreached->notes[index].is_touched &&
            box_holds(box_grown(target->box, 1), box_of_point(seen->at.position)) &&
            (target->kind != TARGET_PLATFORM ||
             (seen->at.posture == POSTURE_GROUND && !tile_under(explorer, game, seen)))) {
            return index;
        }
    }
    return NONE;
}

uint64_t find_anything_new(const Errand *errand, ErrandStep step)
{
    const Explorer *explorer = errand->explorer;
    const Observation *seen = step.seen;
    for (int coin = next_coin_taken(seen->pickups, 0); coin < explorer->question.coin_count;
         coin = next_coin_taken(seen->pickups, coin + 1)) {
        if (!explorer->coins[coin].is_taken) {
            return hash_mix(1, (uint64_t)coin << 8) | 1;
        }
    }
    if (is_at_new_checkpoint(explorer, step.game, seen)) {
        return hash_mix(2, (uint64_t)explorer->hooks.checkpoint(step.game) << 8) | 1;
    }
    uint64_t tile = tile_under(explorer, step.game, seen);
    if (tile && !hash_set_has(&explorer->tiles, tile)) {
        return tile;
    }
    int thing = thing_at(explorer, step.game, seen);
    if (thing != NONE) {
        return hash_mix(3, (uint64_t)thing << 8) | 1;
    }
    errand_keep_within(errand, step);
    return 0;
}

void find_take(Errand *errand, Play *play)
{
    Explorer *explorer = errand->explorer;
    int thing = thing_at(explorer, explorer->game, &play->seen);
    if (thing != NONE) {
        explorer->unreached->notes[thing].is_touched = true;
    }
    play_finish(play);
}

Errand *find_begin(Explorer *explorer, const ErrandKind *kind, int subject, Box window)
{
    Errand *errand = errand_begin(explorer, kind);
    errand->subject = subject;
    errand_start_within(errand, window);
    node_list_free(&explorer->unreached->things, &explorer->budget);
    return errand;
}

// The search would take any coin for the one that it is after, so it is told of a mere thing.
void find_add_target(Errand *errand, int index, bool wanted)
{
    Explorer *explorer = errand->explorer;
    Target target = explorer->targets.items[index];
    if (wanted && target.kind >= TARGET_THING && index < explorer->first_checkpoint) {
        node_list_add(&explorer->unreached->things, index, &explorer->budget);
    }
    target.kind = target.kind == TARGET_PICKUP ? TARGET_THING : target.kind;
    errand_add_target(errand, target, wanted);
}
