#include "ways.h"

#include "agenda.h"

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
    int count = window->last + 1 < chance->ticks ? chance_outcome_count(chance) : 0;
    for (int i = chance_outcome_from(chance, window->last + 1); i < count; i++) {
        if (outcomes[i] < 0) {
            continue;
        }
        int slack = ways[outcomes[i]].slack;
        if (slack > floor) {
            int tick = chance_tick_of(chance, i);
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

typedef struct {
    Graph *graph;
    Way *ways;
    Pile agenda;
    Budget *budget;
    int64_t planned;
} Finder;

static void plan_visit(Finder *finder, int node, int slack)
{
    Way *way = &finder->ways[node];
    if (slack > way->slack && slack > way->hope &&
        agenda_add(&finder->agenda, (Visit){slack, node, finder->planned++}, finder->budget)) {
        way->hope = slack;
    }
}

static void spread_from(Finder *finder, int node)
{
    const Link *links = finder->graph->links.items;
    for (int i = graph_node(finder->graph, node)->first_link; i >= 0; i = links[i].next) {
        plan_visit(finder, links[i].from, finder->ways[node].slack);
    }
}

// It stops when nothing more could reach the start. Nearly every node leads back to somewhere near
// the start, so to go on would be to visit them all.
static void make_visits(Finder *finder)
{
    Graph *graph = finder->graph;
    Way *ways = finder->ways;
    while (finder->agenda.count > 0 && !graph_cancelled(graph)) {
        Visit visit = agenda_take(&finder->agenda);
        if (visit.slack <= ways[NODE_START].slack) {
            return;
        }
        if (visit.slack != ways[visit.node].hope) { // it was planned again, and has been made
            continue;
        }
        ways[visit.node].hope = 0;
        graph->steps_left -= graph_node(graph, visit.node)->line_count; // each costs about a step
        if (improve(graph, ways, visit.node)) {
            spread_from(finder, visit.node);
        }
    }
}

bool ways_find(Graph *graph, Pile *ways, Budget *budget)
{
    bool afresh = ways->count == 0;
    for (size_t i = ways->count; i < graph->nodes.count; i++) {
        Way *way = pile_add(ways, budget);
        if (!way) {
            return false;
        }
        *way = (Way){i == NODE_GOAL ? ANY_TIME : 0};
    }
    if (ways->count <= NODE_START) {
        return false;
    }
    Finder finder = {graph, ways->items, {.item_size = sizeof(Visit)}, budget};
    if (afresh) {
        spread_from(&finder, NODE_GOAL);
    }
    for (size_t i = graph->links_seen; !afresh && i < graph->links.count; i++) {
        const Link *link = (Link *)graph->links.items + i;
        plan_visit(&finder, link->from, finder.ways[link->to].slack);
    }
    graph->links_seen = graph->links.count;
    make_visits(&finder);
    pile_free(&finder.agenda, budget);
    return !graph_cancelled(graph);
}

int window_middle(const Graph *graph, Window window)
{
    const Chance *chance = graph_chance(graph, window.chance);
    int tick = (window.first + window.last) / 2;
    while (graph_outcome(graph, chance, tick) < 0) {
        tick++;
    }
    return tick;
}

static int window_weakest(const Graph *graph, const Way *ways, Window window)
{
    const Chance *chance = graph_chance(graph, window.chance);
    int weakest = graph_outcome(graph, chance, window_middle(graph, window));
    for (int tick = window.first; tick <= window.last; tick++) {
        int outcome = graph_outcome(graph, chance, tick);
        if (outcome >= 0 && ways[outcome].slack < ways[weakest].slack) {
            weakest = outcome;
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
