// A place is fragile if the only way on from it relies on a creature. It is then a trap for a
// player who has removed that creature, or who comes after it has left. So round such places, the
// player does their worst: waits, and removes all that they can. Each twin that comes of it is a
// suspect like any other anchor.
#include "heap.h"
#include "sweep.h"
#include "way_on.h"

enum { NEAR_UNITS = 16, UNAIDED_NODES = 15000, WEARING_NODES = 30000 };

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

static uint64_t finds_unaided_way(const Errand *errand, ErrandStep step)
{
    if (step.met) {
        step.seen->at.fate = FATE_DEAD;
        return 0;
    }
    return errand_leads_on(errand, step, ENDING_ANY, true) ? errand_key_here(step) : 0;
}

static bool has_unaided_way(Errand *errand)
{
    return node_has_unaided_way(explorer_node(errand->explorer, errand->subject), ENDING_ANY);
}

static void mark_fragile(Errand *errand)
{
    Explorer *explorer = errand->explorer;
    const ReachGraph *graph = &explorer->graph;
    for (int i = 0; i < errand->starts.count; i++) {
        ReachNode *node = explorer_node(explorer, errand->starts.items[i]);
        node->is_fragile = true;
        add_near(explorer, errand->starts.items[i]);
        for (int32_t edge = node->first_in; edge != NONE; edge = graph->edges[edge].next_in) {
            add_near(explorer, anchor_before(explorer, graph->edges[edge].from));
        }
    }
    explorer->fragile->next_to_wear = 0;
    explorer->fragile->twins_searched = NONE;
}

static const ErrandKind UNAIDED_WAY = {finds_unaided_way, has_unaided_way, .fail = mark_fragile,
                                       .most_nodes = UNAIDED_NODES};

static bool test_anchor(Explorer *explorer, int32_t index)
{
    const ReachNode *node = explorer_node(explorer, index);
    if (node->first_twin != index || node->is_fragile || !node->ways[ENDING_ANY].needs) {
        return false;
    }
    NodeList nodes = {0};
    node_list_add(&nodes, index, &explorer->budget);
    reach_graph_add_successors(&explorer->graph, &nodes, ENDING_ANY, true);
    Errand *errand = errand_begin(explorer, &UNAIDED_WAY);
    errand->subject = index;
    for (int i = 0; i < nodes.count; i++) {
        if (explorer_node(explorer, nodes.items[i])->kind == NODE_ANCHOR) {
            node_list_add(&errand->starts, nodes.items[i], &explorer->budget);
        }
    }
    node_list_free(&nodes, &explorer->budget);
    errand_surround_starts(errand, WAY_ON_UNITS);
    errand_add_stepping_stones(errand);
    return true;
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
        if (first && first->is_fragile && wear_rank(arrival.wear) > first->worst_wear) {
            return arrival.twin_key | 1;
        }
    }
    if (step.seen->needs_choice && posture_can_stay(at->posture) &&
        !is_near(explorer, at->position)) {
        at->fate = FATE_DEAD;
    }
    return 0;
}

static bool has_new_twin(Errand *errand)
{
    return errand->explorer->twin_count > errand->explorer->fragile->twins_searched;
}

static const ErrandKind MORE_WEAR = {finds_more_wear, has_new_twin, .waits_anywhere = true,
                                     .most_nodes = WEARING_NODES};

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
