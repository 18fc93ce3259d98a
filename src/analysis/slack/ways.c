#include "ways.h"

enum { LOOKS_PER_STEP = 100 }; // looking up an outcome is that much cheaper than a step

int window_ticks(const Chance *chance, Window window)
{
    bool covers = window.first == 0 && chance->covering_ticks > 0 &&
                  window.last + 1 >= chance->covering_ticks;
    if (covers || !press_is_timed(chance->press)) {
        return ANY_TIME;
    }
    return window.last - window.first + 1 + (window.first == 0 ? chance->early_ticks : 0);
}

int window_next(const Graph *graph, const Way *ways, int floor, Window *window)
{
    const Chance *chance = graph_chance(graph, window->chance);
    const int *outcomes = graph_outcomes(graph, chance);
    int least = 0;
    for (int tick = window->last + 1; tick < chance->ticks; tick++) {
        if (outcomes[tick] < 0) {
            continue;
        }
        int slack = ways[outcomes[tick]].slack;
        if (slack > floor) {
            window->first = least == 0 ? tick : window->first;
            window->last = tick;
            least = least == 0 || slack < least ? slack : least;
        } else if (least > 0) {
            break;
        }
    }
    return least;
}

static void improve_by_chance(const Graph *graph, const Way *ways, int index, Way *way)
{
    const Chance *chance = graph_chance(graph, index);
    if (window_ticks(chance, (Window){index, 0, chance->ticks - 1}) <= way->slack) {
        return;
    }
    Window window = {index, .last = -1};
    for (int least; (least = window_next(graph, ways, way->slack, &window)) > 0;) {
        int ticks = window_ticks(chance, window);
        if (ticks > way->slack) {
            *way = (Way){ticks < least ? ticks : least, chance->line, window};
            window.last = window.first - 1; // a part of it may be better still
        }
    }
}

static bool improve(const Graph *graph, Way *ways, int index)
{
    const Node *node = graph_node(graph, index);
    Way way = ways[index];
    for (int i = 0; i < node->line_count && way.slack < ANY_TIME; i++) {
        const Line *line = graph_line(graph, node->first_line + i);
        if (ways[line->end].slack > way.slack) {
            way = (Way){ways[line->end].slack, node->first_line + i, {-1}};
        }
        for (int chance = 0; chance < line->chance_count; chance++) {
            improve_by_chance(graph, ways, line->first_chance + chance, &way);
        }
    }
    bool better = way.slack > ways[index].slack;
    ways[index] = way;
    return better;
}

bool ways_find(Graph *graph, Pile *ways, Budget *budget)
{
    for (size_t i = ways->count; i < graph->nodes.count; i++) {
        Way *way = pile_add(ways, budget);
        if (!way) {
            return false;
        }
        *way = (Way){i == NODE_GOAL ? ANY_TIME : 0};
    }
    // Nodes were found from the start outward, so slack spreads fastest in the other order.
    for (bool changed = true; changed && !graph_cancelled(graph);) {
        changed = false;
        for (int node = graph->explored - 1; node >= NODE_START; node--) {
            changed |= improve(graph, ways->items, node);
        }
        graph->steps_left -= (int64_t)(graph->outcomes.count + graph->lines.count) / LOOKS_PER_STEP;
    }
    return ways->count > NODE_START && !graph_cancelled(graph);
}

int window_middle(const Graph *graph, Window window)
{
    const int *outcomes = graph_outcomes(graph, graph_chance(graph, window.chance));
    int tick = (window.first + window.last) / 2;
    while (outcomes[tick] < 0) {
        tick++;
    }
    return tick;
}

static int window_weakest(const Graph *graph, const Way *ways, Window window)
{
    const int *outcomes = graph_outcomes(graph, graph_chance(graph, window.chance));
    int weakest = outcomes[window_middle(graph, window)];
    for (int tick = window.first; tick <= window.last; tick++) {
        if (outcomes[tick] >= 0 && ways[outcomes[tick]].slack < ways[weakest].slack) {
            weakest = outcomes[tick];
        }
    }
    return weakest;
}

int ways_next(const Graph *graph, const Way *ways, int node)
{
    const Way *way = &ways[node];
    return way->window.chance < 0 ? graph_line(graph, way->line)->end
                                  : window_weakest(graph, ways, way->window);
}
