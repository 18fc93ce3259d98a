// A place is fragile if the only way on from it relies on a creature. It is then a trap for a
// player who has removed that creature, or who comes after it has left. So round such places, the
// player does their worst: waits, and removes all that they can. Each twin that comes of it is a
// suspect like any other anchor.
#include "heap.h"
#include "sweep.h"
#include "way_on.h"

enum { NEAR_UNITS = 16, WEARING_NODES = 30000 };

typedef struct Fragile {
    HashSet near; // squares of NEAR_UNITS, round fragile places and the ways into them
    int next_to_test, next_to_wear; // among the anchors
    int twins_searched;             // how many there were at the last errand for more; or NONE
} Fragile;

static uint64_t square_key(const Explorer *explorer, Vec point)
{
    return key_mix_point(1, point, explorer_units(explorer, NEAR_UNITS));
}

static bool is_near(const Explorer *explorer, Vec point)
{
    return hash_set_has(&explorer->fragile->near, square_key(explorer, point));
}

static void add_near(Explorer *explorer, int32_t node)
{
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            Vec off = vec_scale(vec(column, row), explorer_units(explorer, NEAR_UNITS));
            hash_set_add(
                &explorer->fragile->near,
                square_key(explorer, vec_add(explorer_node(explorer, node)->at.position, off)),
                &explorer->budget);
        }
    }
}

static void add_near_ways_into(Explorer *explorer, int32_t node)
{
    const ReachGraph *graph = &explorer->graph;
    add_near(explorer, node);
    for (int32_t edge = graph->nodes[node].first_in; edge != NONE;
         edge = graph->edges[edge].next_in) {
        add_near(explorer, graph->nodes[graph->edges[edge].from].last_anchor);
    }
    explorer->fragile->next_to_wear = 0;
    explorer->fragile->twins_searched = NONE;
}

static bool start_without_creatures(Play *play, Explorer *explorer, int32_t node)
{
    if (!play_start(play, explorer, node)) {
        return false;
    }
    explorer->hooks.remove_creatures(explorer->game);
    Observation seen = play->seen;
    return play_start_probe(play, explorer, &seen, explorer_node(explorer, node)->tick);
}

// An anchor that a walker is just about to hit has no other way on, though the place is sound.
static bool is_sound_without_creatures(Explorer *explorer, int32_t node)
{
    Play play;
    Input choices[MOST_CHOICES];
    int count = start_without_creatures(&play, explorer, node)
                    ? explorer->model->choices(explorer->game, choices)
                    : 0;
    for (int i = 0; i < count && start_without_creatures(&play, explorer, node); i++) {
        sweep_probe(&play, choices[i]);
        ReachEdge edge = sweep_probe_edge(&play);
        uint64_t needs = 0;
        if (reach_graph_leads_on(&explorer->graph, &edge, ENDING_ANY, &needs) && !needs) {
            return true;
        }
    }
    return false;
}

// True if it has begun an errand, after which it must be asked again.
static bool test_anchor(Explorer *explorer, int32_t index)
{
    const ReachNode *node = explorer_node(explorer, index);
    if (node->first_twin != index || !node->ways[ENDING_ANY].needs) {
        return false;
    }
    if (node->ways[ENDING_ANY].is_fragile) {
        add_near_ways_into(explorer, index);
        return false;
    }
    return !is_sound_without_creatures(explorer, index) &&
           way_on_seek_unaided(explorer, index, ENDING_ANY);
}

static bool is_worst_near_fragile(const Explorer *explorer, const ReachNode *node)
{
    return wear_rank(node->wear) == explorer_node(explorer, node->first_twin)->worst_wear &&
           !node->has_died && is_near(explorer, node->at.position);
}

static bool wear_anchor(Explorer *explorer, int32_t index)
{
    ReachNode *node = explorer_node(explorer, index);
    if (!is_worst_near_fragile(explorer, node)) {
        return false;
    }
    if (!node->is_queued) {
        explorer_queue(explorer, index);
        return true;
    }
    if (node->wear.is_late || node->has_waited || node_is_stuck(node)) {
        return false;
    }
    node->has_waited = true;
    Play play;
    if (play_start(&play, explorer, play_wait(explorer, index, explorer->settled_tick, false))) {
        sweep_probe(&play, play_idle_input(&play));
        play_finish(&play);
    }
    return true;
}

static uint64_t finds_more_wear(const Errand *errand, ErrandStep step)
{
    const Explorer *explorer = errand->explorer;
    Situation *at = &step.seen->at;
    step.notes->changes = (uint32_t)step.notes->wear.removed_count;
    if (is_resting(explorer, step.seen, step.input)) {
        Arrival arrival = arrival_of(explorer, step.game, step.seen, true);
        const ReachNode *first =
            arrival.edge.lacks ? explorer_node(explorer, arrival.first_twin) : NULL;
        if (first && first->ways[ENDING_ANY].is_fragile &&
            wear_rank(arrival.wear) > first->worst_wear) {
            return arrival.twin_key | 1;
        }
    }
    if (step.seen->needs_choice && posture_can_stay(at->posture) &&
        !is_near(explorer, at->position)) {
        at->fate = FATE_DEAD;
    }
    return 0;
}

static const ErrandKind MORE_WEAR = {finds_more_wear, .takes_new_anchors = true,
                                     .waits_anywhere = true, .most_nodes = WEARING_NODES};

static bool seek_more_wear(Explorer *explorer)
{
    Fragile *fragile = explorer->fragile;
    if (fragile->near.count == 0 || fragile->twins_searched == explorer->twin_count) {
        return false;
    }
    fragile->twins_searched = explorer->twin_count;
    Errand *errand = errand_begin(explorer, &MORE_WEAR);
    for (int i = 0; i < explorer->anchors.count; i++) {
        const ReachNode *node = explorer_node(explorer, explorer->anchors.items[i]);
        if (is_worst_near_fragile(explorer, node) && !node_is_stuck(node)) {
            node_list_add(&errand->starts, explorer->anchors.items[i], &explorer->budget);
        }
    }
    errand_surround_starts(errand, 2 * NEAR_UNITS);
    return true;
}

bool fragile_go_on(Explorer *explorer)
{
    if (!explorer->question.traps || explorer->settled_tick == 0) {
        return false;
    }
    Fragile *fragile = explorer->fragile =
        explorer->fragile ? explorer->fragile : heap_alloc(1, sizeof *fragile);
    const NodeList *anchors = &explorer->anchors;
    for (; fragile->next_to_test < anchors->count; fragile->next_to_test++) {
        if (test_anchor(explorer, anchors->items[fragile->next_to_test])) {
            return true;
        }
    }
    for (; fragile->next_to_wear < anchors->count; fragile->next_to_wear++) {
        if (wear_anchor(explorer, anchors->items[fragile->next_to_wear])) {
            return true;
        }
    }
    return seek_more_wear(explorer);
}

void fragile_free(Explorer *explorer)
{
    if (explorer->fragile) {
        hash_set_free(&explorer->fragile->near, &explorer->budget);
    }
    free(explorer->fragile);
}
