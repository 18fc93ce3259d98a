#include "widest_path.h"

#include "priority_queue.h"

int window_ticks(const Opportunity *opportunity, PressWindow window)
{
    bool covers = window.first == 0 && opportunity->covering_ticks > 0 &&
                  window.last + 1 >= opportunity->covering_ticks;
    if (covers || !move_is_timed(opportunity->press)) {
        return ANY_TIME;
    }
    return window.last - window.first + 1 + (window.first == 0 ? opportunity->early_ticks : 0);
}

int window_next(const SlackGraph *graph, const WidestPath *paths, int floor, PressWindow *window)
{
    const Opportunity *opportunity = &graph->opportunities[window->opportunity];
    const int *outcomes = graph_outcomes(graph, opportunity);
    int least = 0;
    int count = window->last + 1 < opportunity->ticks ? opportunity_outcome_count(opportunity) : 0;
    for (int i = opportunity_outcome_from(opportunity, window->last + 1); i < count; i++) {
        if (outcomes[i] < 0) {
            continue;
        }
        int slack = paths[outcomes[i]].slack;
        if (slack > floor) {
            int tick = opportunity_tick_of(opportunity, i);
            window->first = least == 0 ? tick : window->first;
            window->last = tick;
            least = least == 0 || slack < least ? slack : least;
        } else if (least > 0) {
            break;
        }
    }
    return least;
}

static void improve_by_opportunity(const SlackGraph *graph, const WidestPath *paths, int index,
                                   WidestPath *path)
{
    const Opportunity *opportunity = &graph->opportunities[index];
    if (window_ticks(opportunity, (PressWindow){index, 0, opportunity->ticks - 1}) <= path->slack) {
        return;
    }
    PressWindow window = {index, .last = -1};
    for (int least; (least = window_next(graph, paths, path->slack, &window)) > 0;) {
        int ticks = window_ticks(opportunity, window);
        if (ticks > path->slack) {
            *path = (WidestPath){ticks < least ? ticks : least, opportunity->trajectory, window};
            window.last = window.first - 1; // a part of it may be better still
        }
    }
}

static bool improve(const SlackGraph *graph, WidestPath *paths, int index)
{
    const GraphNode *node = &graph->nodes[index];
    WidestPath path = paths[index];
    for (int i = 0; i < node->trajectory_count && path.slack < ANY_TIME; i++) {
        const Trajectory *trajectory = &graph->trajectories[node->first_trajectory + i];
        if (paths[trajectory->end].slack > path.slack) {
            path = (WidestPath){paths[trajectory->end].slack, node->first_trajectory + i, {-1}};
        }
        for (int opportunity = 0; opportunity < trajectory->opportunity_count; opportunity++) {
            improve_by_opportunity(graph, paths, trajectory->first_opportunity + opportunity,
                                   &path);
        }
    }
    bool better = path.slack > paths[index].slack;
    paths[index] = path;
    return better;
}

// The queue has the nodes to look at again, each with the most slack that it can have gained. That
// comes first, and of equals, the one that has waited longest, which keeps routes short.
typedef struct {
    SlackGraph *graph;
    WidestPath *paths;
    PriorityQueue queue;
    Budget *budget;
    uint32_t planned;
} PathFinder;

static void plan_visit(PathFinder *finder, int node, int slack)
{
    WidestPath *path = &finder->paths[node];
    if (slack <= path->slack || slack <= path->hope) {
        return;
    }
    uint64_t rank = (uint64_t)(ANY_TIME - slack) << 32 | finder->planned++;
    if (queue_push(&finder->queue, (QueueEntry){rank, node, slack}, finder->budget)) {
        path->hope = slack;
    }
}

static void spread_from(PathFinder *finder, int node)
{
    const GraphEdge *edges = finder->graph->edges;
    for (int i = finder->graph->nodes[node].first_edge; i >= 0; i = edges[i].next) {
        plan_visit(finder, edges[i].from, finder->paths[node].slack);
    }
}

// It stops when nothing more could reach the start. Nearly every node leads back to somewhere near
// the start, so to go on would be to visit them all.
static void make_visits(PathFinder *finder)
{
    SlackGraph *graph = finder->graph;
    WidestPath *paths = finder->paths;
    for (QueueEntry visit; !graph_cancelled(graph) && queue_pop(&finder->queue, &visit);) {
        int node = visit.item;
        int slack = visit.detail;
        if (slack <= paths[NODE_START].slack) {
            return;
        }
        if (slack != paths[node].hope) { // it was planned again, and has been made
            continue;
        }
        paths[node].hope = 0;
        graph->steps_left -= graph->nodes[node].trajectory_count; // each costs about a step
        if (improve(graph, paths, node)) {
            spread_from(finder, node);
        }
    }
}

bool widest_paths_find(SlackGraph *graph, WidestPaths *paths, bool afresh)
{
    int kept = afresh ? 0 : paths->count;
    while (paths->count < graph->node_count) {
        if (!TRY_APPEND(paths->items, paths->count, &paths->budget, (WidestPath){0})) {
            return false;
        }
    }
    if (paths->count <= NODE_START) {
        return false;
    }
    for (int i = kept; i < paths->count; i++) {
        paths->items[i] = (WidestPath){i == NODE_GOAL ? ANY_TIME : 0};
    }
    PathFinder finder = {graph, paths->items, .budget = &paths->budget};
    if (afresh) {
        spread_from(&finder, NODE_GOAL);
    }
    for (int i = graph->edges_seen; !afresh && i < graph->edge_count; i++) {
        const GraphEdge *edge = &graph->edges[i];
        plan_visit(&finder, edge->from, finder.paths[edge->to].slack);
    }
    graph->edges_seen = graph->edge_count;
    make_visits(&finder);
    queue_free(&finder.queue, finder.budget);
    return !graph_cancelled(graph);
}

int window_middle(const SlackGraph *graph, PressWindow window)
{
    const Opportunity *opportunity = &graph->opportunities[window.opportunity];
    int tick = (window.first + window.last) / 2;
    while (graph_outcome(graph, opportunity, tick) < 0) {
        tick++;
    }
    return tick;
}

static int window_weakest(const SlackGraph *graph, const WidestPath *paths, PressWindow window)
{
    const Opportunity *opportunity = &graph->opportunities[window.opportunity];
    int weakest = graph_outcome(graph, opportunity, window_middle(graph, window));
    for (int tick = window.first; tick <= window.last; tick++) {
        int outcome = graph_outcome(graph, opportunity, tick);
        if (outcome >= 0 && paths[outcome].slack < paths[weakest].slack) {
            weakest = outcome;
        }
    }
    return weakest;
}

int widest_path_next(const SlackGraph *graph, const WidestPath *paths, int node)
{
    const WidestPath *path = &paths[node];
    return path->window.opportunity < 0 ? graph->trajectories[path->trajectory].end
                                        : window_weakest(graph, paths, path->window);
}
