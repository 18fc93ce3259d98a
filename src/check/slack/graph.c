#include "graph.h"

#include "player/bend.h"

#include <stdlib.h>

void graph_start(SlackGraph *graph, const Level *level, const Tuning *tuning, GraphDetail detail)
{
    *graph = (SlackGraph){.level = level,
                          .tuning = tuning,
                          .detail = detail,
                          .bends = move_is_in_level(MOVE_BEND, level),
                          .keys.is_numbered = true,
                          .explored = NODE_START};
    timeline_start(&graph->timeline, level, tuning);
}

void graph_free(SlackGraph *graph)
{
    timeline_free(&graph->timeline);
    hash_set_free(&graph->keys, &graph->budget);
    free(graph->nodes);
    free(graph->edges);
    free(graph->trajectories);
    free(graph->opportunities);
    free(graph->outcomes);
}

bool graph_stopped(const SlackGraph *graph)
{
    return graph->steps_left <= 0 || graph->budget.spent || graph_cancelled(graph);
}

const Tuning *graph_tuning_of(SlackGraph *graph, const Player *player)
{
    const Level *level = graph->level;
    if (level->sets[BOXES_LAW].count == 0) {
        return graph->tuning;
    }
    const Law *always = bend_law_here(player, level, true);
    const Law *bent = player->bending ? bend_law_here(player, level, false) : NULL;
    if (!always && !bent) {
        return graph->tuning;
    }
    if (always != graph->laws[0] || bent != graph->laws[1]) {
        graph->laws[0] = always;
        graph->laws[1] = bent;
        graph->under_laws = bend_tuning(player, level, graph->tuning);
    }
    return &graph->under_laws;
}

void graph_add_edge(SlackGraph *graph, int from, int to)
{
    if (to == NODE_LOST) {
        return;
    }
    int *first = &graph->nodes[to].first_edge;
    bool known = *first >= graph->edges_seen && graph->edges[*first].from == from;
    if (!known && TRY_APPEND(graph->edges, graph->edge_count, &graph->budget,
                             (GraphEdge){from, to, *first})) {
        *first = graph->edge_count - 1;
    }
}

bool graph_fill_out(SlackGraph *graph, Opportunity *opportunity)
{
    if (opportunity->stride == 1) {
        return true;
    }
    int first = graph->outcome_count;
    for (int tick = 0; tick < opportunity->ticks; tick++) {
        if (!TRY_APPEND(graph->outcomes, graph->outcome_count, &graph->budget,
                        graph_outcome(graph, opportunity, tick))) {
            return false;
        }
    }
    opportunity->first_outcome = first;
    opportunity->stride = 1;
    return true;
}
