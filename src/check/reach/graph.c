#include "graph.h"

int32_t reach_graph_add_node(ReachGraph *graph, ReachNode node)
{
    node.first_in = node.first_out = NONE;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        node.ways[ending] = (WayOn){.edge = NONE};
    }
    bool fits = array_try_grow(&graph->states, (size_t)graph->node_count, graph->state_size,
                               graph->budget) &&
                TRY_APPEND(graph->nodes, graph->node_count, graph->budget, node);
    return fits ? graph->node_count - 1 : NONE;
}

static bool can_pass_on(const ReachEdge *edge, Ending ending)
{
    return edge->to != NONE && !edge->dies && !(ending == ENDING_WIN && edge->is_loose);
}

bool reach_graph_leads_on(const ReachGraph *graph, const ReachEdge *edge, Ending ending,
                          uint64_t *needs)
{
    *needs = edge->met;
    if (ending == ENDING_WIN ? edge->wins && !edge->dies
                             : edge->dies || (edge->wins && edge->to == NONE)) {
        return true;
    }
    if (!can_pass_on(edge, ending)) {
        return false;
    }
    const WayOn *next = &graph->nodes[edge->to].ways[ending];
    *needs |= next->needs;
    return next->edge != NONE && !(next->needs & edge->lacks);
}

// A node keeps its first way on, unless that relies on creatures and this one does not.
static bool offer_way(ReachGraph *graph, int32_t edge, Ending ending)
{
    WayOn *way = &graph->nodes[graph->edges[edge].from].ways[ending];
    uint64_t needs = 0;
    if ((way->edge != NONE && !way->needs) ||
        !reach_graph_leads_on(graph, &graph->edges[edge], ending, &needs) ||
        (way->edge != NONE && needs)) {
        return false;
    }
    way->needs = needs;
    way->edge = edge;
    return true;
}

static void spread_way(ReachGraph *graph, int32_t node, Ending ending)
{
    NodeList changed = {0};
    node_list_add(&changed, node, graph->budget);
    for (int i = 0; i < changed.count; i++) {
        for (int32_t edge = graph->nodes[changed.items[i]].first_in; edge != NONE;
             edge = graph->edges[edge].next_in) {
            if (offer_way(graph, edge, ending)) {
                node_list_add(&changed, graph->edges[edge].from, graph->budget);
            }
        }
    }
    node_list_free(&changed, graph->budget);
}

void reach_graph_give_win(ReachGraph *graph, int32_t node)
{
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        graph->nodes[node].ways[ending] = (WayOn){.edge = GIVEN};
        spread_way(graph, node, ending);
    }
}

int32_t reach_graph_add_edge(ReachGraph *graph, ReachEdge edge, const Input *inputs, int ticks)
{
    edge.first_run = graph->run_count;
    for (int first = 0, end = 1; end <= ticks; end++) {
        if (end == ticks || inputs[end] != inputs[first]) {
            TRY_APPEND(graph->runs, graph->run_count, graph->budget,
                       (InputRun){inputs[first], (uint16_t)(end - first)});
            first = end;
        }
    }
    edge.run_count = graph->run_count - edge.first_run;
    edge.next_out = graph->nodes[edge.from].first_out;
    edge.next_in = edge.to == NONE ? NONE : graph->nodes[edge.to].first_in;
    if (graph->budget->spent || !TRY_APPEND(graph->edges, graph->edge_count, graph->budget, edge)) {
        return NONE;
    }
    int32_t index = graph->nodes[edge.from].first_out = graph->edge_count - 1;
    if (edge.to != NONE) {
        graph->nodes[edge.to].first_in = index;
    }
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (offer_way(graph, index, ending)) {
            spread_way(graph, edge.from, ending);
        }
    }
    return index;
}

void reach_graph_add_successors(ReachGraph *graph, NodeList *list, Ending ending, bool unaided)
{
    graph->visits++;
    for (int i = 0; i < list->count; i++) {
        graph->nodes[list->items[i]].visit = graph->visits;
    }
    for (int i = 0; i < list->count; i++) {
        for (int32_t index = graph->nodes[list->items[i]].first_out; index != NONE;
             index = graph->edges[index].next_out) {
            const ReachEdge *edge = &graph->edges[index];
            if (!can_pass_on(edge, ending) || (unaided ? edge->met : edge->lacks)) {
                continue;
            }
            ReachNode *next = &graph->nodes[edge->to];
            if (next->visit != graph->visits && !next->ways[ending].given_up &&
                !(unaided && next->ways[ending].is_fragile)) {
                next->visit = graph->visits;
                node_list_add(list, edge->to, graph->budget);
            }
        }
    }
}

void reach_graph_free(ReachGraph *graph)
{
    free(graph->nodes);
    free(graph->edges);
    free(graph->runs);
    free(graph->states);
}
