#include "arrival.h"

uint64_t tile_key(Vec middle, Direction down)
{
    // A middle is often a whole number, which is where rounding could go either way.
    return key_mix_point(down + 1, vec_add(middle, vec(0.3, 0.3)), 1) | 1;
}

uint64_t tile_under(const Explorer *explorer, void *game, const Observation *seen)
{
    const Situation *at = &seen->at;
    if (at->posture != POSTURE_GROUND || at->fate == FATE_DEAD) {
        return 0;
    }
    if (!explorer->hooks.ground_tile) {
        return key_mix_point(at->down + 1, at->position, explorer_units(explorer, 2)) | 1;
    }
    Vec middle;
    return explorer->hooks.ground_tile(game, &middle) ? tile_key(middle, at->down) : 0;
}

static int32_t anchor_with(const Explorer *explorer, uint64_t key)
{
    int64_t number = hash_set_find(&explorer->anchor_keys, key);
    return number >= 0 && number < explorer->anchors.count ? explorer->anchors.items[number] : NONE;
}

static uint64_t creatures_lacking(Wear wear, Wear other)
{
    if (wear.is_late && !other.is_late) {
        return UINT64_MAX;
    }
    return wear.removed == other.removed && wear.removed_count == other.removed_count
               ? 0
               : wear.removed;
}

Arrival arrival_of(const Explorer *explorer, void *game, const Observation *seen, bool is_resting)
{
    StateKeys keys = {0};
    explorer->model->state_key(game, &keys);
    Arrival arrival = {.wear = wear_of(explorer, game),
                       .is_on_fixed_ground = tile_under(explorer, game, seen) != 0};
    bool is_riding = seen->at.posture == POSTURE_GROUND && !arrival.is_on_fixed_ground;
    arrival.key = hash_mix(hash_mix(keys.coarse, is_riding ? keys.timed[0] : 0),
                           2 * (uint64_t)seen->at.changes + is_resting);
    arrival.twin_key =
        hash_mix(hash_mix(arrival.key, arrival.wear.removed), (uint64_t)wear_rank(arrival.wear));
    arrival.edge.is_loose =
        !is_resting || (explorer->settled_tick > 0 && explorer->hooks.is_exposed(game));
    arrival.edge.to = arrival.first_twin = anchor_with(explorer, arrival.key);
    if (arrival.first_twin != NONE) {
        uint64_t lacks =
            creatures_lacking(arrival.wear, explorer_node(explorer, arrival.first_twin)->wear);
        int32_t twin = lacks ? anchor_with(explorer, arrival.twin_key) : NONE;
        arrival.edge.to = twin == NONE ? arrival.first_twin : twin;
        arrival.edge.lacks = twin == NONE ? lacks : 0;
    }
    return arrival;
}

uint64_t creatures_met(const Explorer *explorer, void *game, const Observation *seen, Wear *wear)
{
    if (explorer->settled_tick == 0 || !(seen->needs_choice || seen->at.fate == FATE_DEAD)) {
        return 0;
    }
    Wear before = *wear;
    *wear = explorer->hooks.wear(game);
    uint64_t met = seen->at.fate == FATE_DEAD ? explorer->hooks.killers(game) : 0;
    if (wear->removed_count > before.removed_count) { // two may share a bit
        met |= wear->removed != before.removed ? wear->removed ^ before.removed : wear->removed;
    }
    return met;
}

bool checkpoint_is_touched(const Explorer *explorer, int checkpoint)
{
    for (int i = 0; i < explorer->respawn_count; i++) {
        if (explorer->respawns[i].checkpoint == checkpoint) {
            return true;
        }
    }
    return false;
}

bool is_at_new_checkpoint(const Explorer *explorer, void *game, const Observation *seen)
{
    return seen->is_milestone && explorer->hooks.checkpoint && seen->at.fate != FATE_WON &&
           !checkpoint_is_touched(explorer, explorer->hooks.checkpoint(game));
}
