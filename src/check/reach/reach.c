// One search goes everywhere, which finds the coins and every place to stand. Then a search from
// each place looks for the goal, or for any place already known to be safe. Most end at once.
#include "reach.h"

#include "bits.h"
#include "hangtime/level_model.h"
#include "heap.h"
#include "search/search_state.h"
#include "sort.h"

#include <stdlib.h>

// Somewhere that may be a trap.
typedef struct {
    LevelState state;
    Input held;
    uint32_t distance; // from the goal
    uint64_t place;
    bool is_checkpoint;
} TrapSuspect;

static bool run(Search *search, Reach *reach)
{
    while (search_go_on(search)) {
    }
    Verdict verdict = search->result.verdict;
    reach->finished &= verdict == VERDICT_BEATABLE || verdict == VERDICT_NOT_FOUND;
    return verdict != VERDICT_NOT_FOUND; // nothing is called a trap for want of time
}

static uint64_t place_of(const Node *node, const Search *search)
{
    return level_state_is_on_fixed_ground(node_state(node))
               ? place_key(node->at.position, node->at.down, &search->shared.model->scale)
               : 0;
}

static int by_distance(const void *a, const void *b)
{
    const TrapSuspect *first = a;
    const TrapSuspect *second = b;
    return first->distance != second->distance
               ? sign_of((double)first->distance - second->distance)
               : (first->place > second->place) - (first->place < second->place);
}

// Where the player comes back to after dying at each checkpoint that was touched.
static void add_checkpoints(TrapSuspect **starts, int *count, Search *search)
{
    const LevelModel *model = (const LevelModel *)search->shared.model;
    const BoxSet *checkpoints = &model->level->sets[BOXES_CHECKPOINT];
    bool *touched = heap_alloc((size_t)checkpoints->count, sizeof *touched);
    for (uint32_t i = 0; i < search->shared.tree.count; i++) {
        const Node *node = node_at(&search->shared.tree, i);
        LevelState respawned;
        int checkpoint = level_state_checkpoint(node_state(node), model, &respawned);
        if (checkpoint >= 0 && !touched[checkpoint]) {
            touched[checkpoint] = true;
            *APPEND(*starts, *count) = (TrapSuspect){respawned, .is_checkpoint = true};
        }
    }
    free(touched);
}

// One for each place, nearest to the goal first; and then the checkpoints.
static TrapSuspect *list_starts(Search *search, int *count)
{
    const DistanceField *field = &search->result.field;
    TrapSuspect *starts = NULL;
    HashSet listed = {0};
    for (uint32_t i = 0; i < search->shared.tree.count; i++) {
        const Node *node = node_at(&search->shared.tree, i);
        uint64_t place = node->at.fate == FATE_ALIVE ? place_of(node, search) : 0;
        if (place && hash_set_add(&listed, place, &search->budget)) {
            uint32_t distance = field->distances[field_cell(field, node->at.position)];
            *APPEND(starts, *count) =
                (TrapSuspect){*(const LevelState *)node_state(node), node->input, distance, place};
        }
    }
    hash_set_free(&listed, &search->budget);
    sort_stably(starts, (size_t)*count, sizeof *starts, by_distance);
    add_checkpoints(&starts, count, search);
    return starts;
}

typedef struct {
    HashSet safe;   // places from which the goal can be reached
    HashSet mortal; // those, and the places from which at least a respawn can
    HashSet lost;
} PlaceSets;

static void add_route(HashSet *places, Search *search)
{
    const Tree *tree = &search->shared.tree;
    for (uint32_t i = search->won_at; i != NO_NODE; i = node_at(tree, i)->parent) {
        uint64_t place = place_of(node_at(tree, i), search);
        if (place) {
            hash_set_add(places, place, &search->budget);
        }
    }
}

// Returns whether these places join up with a trap that is known already.
static bool add_lost(PlaceSets *places, Search *search)
{
    bool known = false;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < search->shared.tree.count; i++) {
            uint64_t place = place_of(node_at(&search->shared.tree, i), search);
            known |= place && pass == 0 && hash_set_has(&places->lost, place);
            if (place && pass == 1) {
                hash_set_add(&places->lost, place, &search->budget);
            }
        }
    }
    return known;
}

// A checkpoint is a trap unless the goal can be reached from it. Any other place is one only if the
// player cannot even die there. Checkpoints go first, so that a pit is named by its checkpoint.
static void find_traps(Reach *reach, Search *search)
{
    int count = 0;
    TrapSuspect *starts = list_starts(search, &count);
    PlaceSets places = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (const TrapSuspect *start = starts; start < starts + count && reach->finished;
             start++) {
            if (start->is_checkpoint != (pass == 0) ||
                (start->place && (hash_set_has(&places.mortal, start->place) ||
                                  hash_set_has(&places.lost, start->place)))) {
                continue;
            }
            Aim aim = {.death_will_do = pass == 1,
                       .safe_places = pass == 0 ? &places.safe : &places.mortal};
            search_restart(search, &start->state, start->state.tick, start->held, aim);
            if (run(search, reach)) {
                add_route(&places.mortal, search);
                add_route(pass == 0 ? &places.safe : &places.mortal, search);
            } else if (!add_lost(&places, search) || start->is_checkpoint) {
                Observation seen;
                search->shared.model->load(search->workers[0].game, &start->state, &seen);
                *APPEND(reach->traps, reach->trap_count) =
                    (Trap){seen.at.position, seen.at.down, start->is_checkpoint};
            }
        }
    }
    hash_set_free(&places.safe, &search->budget);
    hash_set_free(&places.mortal, &search->budget);
    hash_set_free(&places.lost, &search->budget);
    free(starts);
}

Reach reach_level(const Level *level, const Tuning *tuning, bool with_traps, SearchLimits limits)
{
    Reach reach = {.finished = true};
    LevelModel *model = level_model_new(level, tuning, limits.law);
    level_model_show_all(model, true);
    Search *search = search_begin_model(&model->model, limits);
    while (search_set_up(search)) {
    }
    search_restart(search, NULL, 0, 0, (Aim){.everywhere = true});
    run(search, &reach);
    for (int coin = 0; coin < level->sets[BOXES_COIN].count; coin++) {
        *APPEND(reach.coins, reach.coin_count) =
            bits_have(search->shared.pickups, coin) ? COIN_REACHED : COIN_UNREACHED;
    }
    for (uint32_t i = 0; i < search->shared.tree.count; i++) {
        const Node *node = node_at(&search->shared.tree, i);
        if (node->at.fate == FATE_ALIVE && node->at.posture == POSTURE_GROUND &&
            place_of(node, search)) {
            *APPEND(reach.places, reach.place_count) = (Place){node->at.position, node->at.down};
        }
    }
    if (with_traps) {
        level_model_show_all(model, false);
        find_traps(&reach, search);
    }
    SearchResult result = search_end(search);
    search_result_free(&result);
    return reach;
}

void reach_free(Reach *reach)
{
    free(reach->coins);
    free(reach->places);
    free(reach->traps);
    *reach = (Reach){0};
}
