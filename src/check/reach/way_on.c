#include "way_on.h"

enum { UNAIDED_NODES = 15000, MOST_FURTHER_STARTS = 256 };

static uint64_t finds_way(const Errand *errand, ErrandStep step)
{
    return errand_leads_on(errand, step, errand->ending, false) ? errand_key_here(step) : 0;
}

static bool has_way(Errand *errand)
{
    for (int i = 0; i < errand->subject; i++) {
        if (node_has_way(explorer_node(errand->explorer, errand->starts.items[i]),
                         errand->ending)) {
            return true;
        }
    }
    return false;
}

static void give_up(Errand *errand)
{
    ReachGraph *graph = &errand->explorer->graph;
    reach_graph_add_successors(graph, &errand->starts, errand->ending, false);
    for (int i = 0; i < errand->starts.count; i++) {
        ReachNode *node = &graph->nodes[errand->starts.items[i]];
        node->ways[errand->ending].given_up = node->ways[ENDING_WIN].given_up = true;
    }
}

// Its subject is how many of the starts were asked about. The rest are anchors that those lead to.
static const ErrandKind WAY_ON = {finds_way, has_way, .fail = give_up, .waits_anywhere = true};

// So that a trap is found whole, and gets one search. True if any twin had yet to be swept.
static bool sweep_twins(Explorer *explorer, const NodeList *nodes)
{
    bool any = false;
    for (int i = 0; i < nodes->count; i++) {
        const ReachNode *node = explorer_node(explorer, nodes->items[i]);
        if (node->kind == NODE_ANCHOR && !node->is_queued) {
            explorer_queue(explorer, nodes->items[i]);
            any = true;
        }
    }
    return any;
}

static void begin_errand(Explorer *explorer, const ErrandKind *kind, const NodeList *nodes,
                         int asked, Ending ending)
{
    Errand *errand = errand_begin(explorer, kind);
    errand->ending = ending;
    errand->subject = asked;
    for (int i = 0; i < nodes->count && errand->starts.count < asked + MOST_FURTHER_STARTS; i++) {
        if (i < asked || explorer_node(explorer, nodes->items[i])->kind == NODE_ANCHOR) {
            node_list_add(&errand->starts, nodes->items[i], &explorer->budget);
        }
    }
    errand_surround_starts(errand, WAY_ON_UNITS);
    errand_add_stepping_stones(errand);
}

bool way_on_seek_any(Explorer *explorer, NodeList nodes, Ending ending)
{
    int asked = nodes.count;
    reach_graph_add_successors(&explorer->graph, &nodes, ending, false);
    if (asked > 0 && !(ending == ENDING_ANY && sweep_twins(explorer, &nodes))) {
        begin_errand(explorer, &WAY_ON, &nodes, asked, ending);
    }
    node_list_free(&nodes, &explorer->budget);
    return asked > 0;
}

bool way_on_seek(Explorer *explorer, int32_t node, Ending ending)
{
    NodeList nodes = {0};
    if (way_on_is_open(explorer_node(explorer, node), ending)) {
        node_list_add(&nodes, node, &explorer->budget);
    }
    return way_on_seek_any(explorer, nodes, ending);
}

static uint64_t finds_unaided_way(const Errand *errand, ErrandStep step)
{
    if (step.met) {
        step.seen->at.fate = FATE_DEAD;
        return 0;
    }
    return errand_leads_on(errand, step, errand->ending, true) ? errand_key_here(step) : 0;
}

static bool has_unaided_way(Errand *errand)
{
    return node_has_unaided_way(explorer_node(errand->explorer, errand->starts.items[0]),
                                errand->ending);
}

static void mark_fragile(Errand *errand)
{
    for (int i = 0; i < errand->starts.count; i++) {
        explorer_node(errand->explorer, errand->starts.items[i])->ways[errand->ending].is_fragile =
            true;
    }
}

static const ErrandKind UNAIDED_WAY_ON = {finds_unaided_way, has_unaided_way, .fail = mark_fragile,
                                          .waits_anywhere = true, .most_nodes = UNAIDED_NODES};

bool way_on_seek_unaided(Explorer *explorer, int32_t anchor, Ending ending)
{
    const ReachNode *node = explorer_node(explorer, anchor);
    if (node_has_unaided_way(node, ending) || node->ways[ending].given_up ||
        node->ways[ending].is_fragile) {
        return false;
    }
    NodeList nodes = {0};
    node_list_add(&nodes, anchor, &explorer->budget);
    reach_graph_add_successors(&explorer->graph, &nodes, ending, true);
    begin_errand(explorer, &UNAIDED_WAY_ON, &nodes, 1, ending);
    node_list_free(&nodes, &explorer->budget);
    return true;
}
