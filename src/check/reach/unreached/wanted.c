// Which targets are worth an errand. To find traps, there is no need to get to a place that would
// have a way on anyway.
#include "../sweep.h"
#include "unreached.h"

bool target_is_unreached(const Explorer *explorer, int index)
{
    const Target *target = &explorer->targets.items[index];
    const TargetNotes *notes = &explorer->unreached->notes[index];
    if (index >= explorer->first_checkpoint) {
        return !checkpoint_is_touched(explorer, target->index);
    }
    switch (target->kind) {
    case TARGET_PLACE:
        return notes->tile && !hash_set_has(&explorer->tiles, notes->tile);
    case TARGET_PICKUP:
        return target->index < explorer->question.coin_count &&
               !explorer->coins[target->index].is_taken;
    case TARGET_GOAL:
        return false;
    default:
        return !notes->is_touched;
    }
}

bool target_is_wanted(const Explorer *explorer, int index)
{
    TargetKind kind = explorer->targets.items[index].kind;
    return (kind == TARGET_PICKUP || (kind == TARGET_PLACE && explorer->question.places) ||
            (explorer->question.traps && !explorer->unreached->notes[index].is_harmless)) &&
           target_is_unreached(explorer, index);
}

static bool put(Play *play, Explorer *explorer, const Target *target)
{
    Observation seen;
    return explorer->hooks.put(explorer->game, target, &seen) &&
           play_start_probe(play, explorer, &seen, 0);
}

// Whether a plain move from a target leads to a way on, with no help from a creature.
static bool is_harmless(Explorer *explorer, const Target *target)
{
    Play play;
    Input choices[MOST_CHOICES];
    int count =
        put(&play, explorer, target) ? explorer->model->choices(explorer->game, choices) : 0;
    for (int i = 0; i < count && put(&play, explorer, target); i++) {
        sweep_probe(&play, choices[i]);
        ReachEdge edge = sweep_probe_edge(&play);
        uint64_t needs = 0;
        bool leads_on = reach_graph_leads_on(&explorer->graph, &edge, ENDING_ANY, &needs) ||
                        hash_set_has(&explorer->unreached->harmless_tiles,
                                     tile_under(explorer, explorer->game, &play.seen));
        if (leads_on && !needs) {
            return true;
        }
    }
    return false;
}

void target_probe(Explorer *explorer, int index)
{
    Unreached *unreached = explorer->unreached;
    const Target *target = &explorer->targets.items[index];
    TargetNotes *notes = &unreached->notes[index];
    Play play;
    if (target->kind == TARGET_PLACE && !notes->tile) {
        notes->tile = !explorer->hooks.put ? 1 // which no one stands on
                      : put(&play, explorer, target)
                          ? tile_under(explorer, explorer->game, &play.seen)
                          : 0;
    }
    if (explorer->question.traps && explorer->hooks.put && target->kind != TARGET_PICKUP &&
        !notes->is_harmless && target_is_unreached(explorer, index)) {
        notes->is_harmless =
            (notes->tile && hash_set_has(&unreached->harmless_tiles, notes->tile)) ||
            is_harmless(explorer, target);
        if (notes->is_harmless && notes->tile) {
            hash_set_add(&unreached->harmless_tiles, notes->tile, &explorer->budget);
        }
    }
}
