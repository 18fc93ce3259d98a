// One search goes everywhere, which finds the coins and every place to stand. Then a search from
// each place looks for the goal, or for any place already known to be safe. Most end at once.
#include "audit.h"

#include "bits.h"
#include "heap.h"
#include "player/choices.h"
#include "player/life.h"
#include "search/explorer.h"
#include "sort.h"

#include <stdlib.h>

typedef struct {
    Player player;
    int32_t tick;
    uint32_t distance; // from the goal
    uint64_t place;
    bool is_checkpoint;
} Start;

static bool run(Search *search, Audit *audit)
{
    while (search_go_on(search)) {
    }
    Verdict verdict = search->finding.verdict;
    audit->finished &= verdict == VERDICT_BEATABLE || verdict == VERDICT_NOT_FOUND;
    return verdict != VERDICT_NOT_FOUND; // nothing is called a trap for want of time
}

static uint64_t place_of(const Node *node, const Search *search)
{
    const Player *player = &node->player;
    bool fixed = choices_can_stay(player) && player->carried.x == 0 && player->carried.y == 0;
    return fixed ? key_of_place(player->body.position, player->down, &search->known.gauge) : 0;
}

static int by_distance(const void *a, const void *b)
{
    const Start *first = a;
    const Start *second = b;
    return first->distance != second->distance
               ? sign_of((double)first->distance - second->distance)
               : (first->place > second->place) - (first->place < second->place);
}

// Where the player comes back to after dying at each checkpoint that was touched.
static void add_checkpoints(Start **starts, int *count, Search *search)
{
    const BoxSet *checkpoints = &search->level->sets[BOXES_CHECKPOINT];
    bool *touched = heap_alloc((size_t)checkpoints->count, sizeof *touched);
    for (uint32_t i = 0; i < search->known.nodes.count; i++) {
        const Node *node = node_at(&search->known.nodes, i);
        int checkpoint = node->player.checkpoint;
        if (checkpoint >= 0 && !touched[checkpoint]) {
            touched[checkpoint] = true;
            Player player = life_at_checkpoint(checkpoint, search->level, search->tuning);
            *APPEND(*starts, *count) = (Start){player, node->tick, .is_checkpoint = true};
        }
    }
    free(touched);
}

// One for each place, nearest to the goal first; and then the checkpoints.
static Start *list_starts(Search *search, int *count)
{
    const Field *field = &search->finding.field;
    Start *starts = NULL;
    Seen listed = {0};
    for (uint32_t i = 0; i < search->known.nodes.count; i++) {
        const Node *node = node_at(&search->known.nodes, i);
        uint64_t place = node->player.state == PLAYER_ALIVE ? place_of(node, search) : 0;
        if (place && seen_add(&listed, place, &search->budget)) {
            uint32_t distance = field->distances[field_cell(field, node->player.body.position)];
            *APPEND(starts, *count) = (Start){node->player, node->tick, distance, place};
        }
    }
    seen_free(&listed, &search->budget);
    if (starts) {
        sort_stably(starts, (size_t)*count, sizeof *starts, by_distance);
    }
    add_checkpoints(&starts, count, search);
    return starts;
}

typedef struct {
    Seen safe;   // places from which the goal can be reached
    Seen mortal; // those, and the places from which at least a respawn can
    Seen lost;
} Safety;

static void add_way(Seen *places, Search *search)
{
    const Archive *nodes = &search->known.nodes;
    for (uint32_t i = search->won_at; i != NO_NODE; i = node_at(nodes, i)->parent) {
        uint64_t place = place_of(node_at(nodes, i), search);
        if (place) {
            seen_add(places, place, &search->budget);
        }
    }
}

// Returns whether these places join up with a trap that is known already.
static bool add_lost(Safety *places, Search *search)
{
    bool known = false;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < search->known.nodes.count; i++) {
            uint64_t place = place_of(node_at(&search->known.nodes, i), search);
            known |= place && pass == 0 && seen_has(&places->lost, place);
            if (place && pass == 1) {
                seen_add(&places->lost, place, &search->budget);
            }
        }
    }
    return known;
}

// A checkpoint is a trap unless the goal can be reached from it. Any other place is one only if the
// player cannot even die there. Checkpoints go first, so that a pit is named by its checkpoint.
static void find_traps(Audit *audit, Search *search)
{
    int count = 0;
    Start *starts = list_starts(search, &count);
    Safety places = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (const Start *start = starts; start < starts + count && audit->finished; start++) {
            if (start->is_checkpoint != (pass == 0) ||
                (start->place && (seen_has(&places.mortal, start->place) ||
                                  seen_has(&places.lost, start->place)))) {
                continue;
            }
            Aim aim = {.death_will_do = pass == 1,
                       .havens = pass == 0 ? &places.safe : &places.mortal};
            search_restart(search, &start->player, start->tick, aim);
            if (run(search, audit)) {
                add_way(&places.mortal, search);
                add_way(pass == 0 ? &places.safe : &places.mortal, search);
            } else if (!add_lost(&places, search) || start->is_checkpoint) {
                *APPEND(audit->traps, audit->trap_count) =
                    (Trap){start->player.body.position, start->player.down, start->is_checkpoint};
            }
        }
    }
    seen_free(&places.safe, &search->budget);
    seen_free(&places.mortal, &search->budget);
    seen_free(&places.lost, &search->budget);
    free(starts);
}

Audit audit_level(const Level *level, const Tuning *tuning, bool with_traps, SearchLimits limits)
{
    Audit audit = {.finished = true};
    Search *search = search_begin(level, tuning, limits);
    while (search_set_up(search)) {
    }
    World world;
    world_start(&world, level, tuning);
    search_restart(search, &world.player, 0, (Aim){.everywhere = true});
    run(search, &audit);
    for (int coin = 0; coin < level->sets[BOXES_COIN].count; coin++) {
        if (!bits_have(search->known.coins.taken, coin)) {
            *APPEND(audit.lost_coins, audit.lost_coin_count) = coin;
        }
    }
    if (with_traps) {
        find_traps(&audit, search);
    }
    SearchResult finding = search_end(search);
    search_result_free(&finding);
    return audit;
}

void audit_free(Audit *audit)
{
    free(audit->lost_coins);
    free(audit->traps);
    *audit = (Audit){0};
}
