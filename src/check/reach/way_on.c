#include "way_on.h"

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

// True if any twin had yet to be swept.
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

bool way_on_seek_any(Explorer *explorer, NodeList nodes, Ending ending)
{
    int asked = nodes.count;
    reach_graph_add_successors(&explorer->graph, &nodes, ending, false);
    if (asked > 0 && !sweep_twins(explorer, &nodes)) {
        Errand *errand = errand_begin(explorer, &WAY_ON);
        errand->ending = ending;
        errand->subject = asked;
        for (int i = 0; i < nodes.count; i++) {
            if (i < asked || explorer_node(explorer, nodes.items[i])->kind == NODE_ANCHOR) {
                node_list_add(&errand->starts, nodes.items[i], &explorer->budget);
            }
        }
        errand_surround_starts(errand, WAY_ON_UNITS);
        errand_add_stepping_stones(errand);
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
