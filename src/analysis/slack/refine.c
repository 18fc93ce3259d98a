#include "refine.h"

#include "explore.h"
#include "lines.h"

// On the route, a window this near to being the hardest has every tick tried. The others are tried
// at intervals, in case they are broken.
#define CLOSE_SECONDS 0.05
#define INTERVAL_SECONDS 0.05

enum { PROVING_STEPS = 3000000 };

// False if the press has been made exactly already.
static bool want(const Graph *graph, const Chance *chance, int tick)
{
    int *outcome = &graph_outcomes(graph, chance)[tick];
    bool rough = *outcome >= NODE_START && !graph_node(graph, *outcome)->state.exact;
    if (*outcome == UNTRIED || rough) {
        *outcome = WANTED;
    }
    return *outcome == WANTED;
}

// The window with the untried presses on either side of it.
static Window widened(const Graph *graph, Window window)
{
    const Chance *chance = graph_chance(graph, window.chance);
    const int *outcomes = graph_outcomes(graph, chance);
    while (window.first > 0 && outcomes[window.first - 1] < 0) {
        window.first--;
    }
    while (window.last + 1 < chance->ticks && outcomes[window.last + 1] < 0) {
        window.last++;
    }
    return window;
}

// Halves the doubt about where a window begins and ends.
static bool want_ends(const Graph *graph, Window window, Window widest)
{
    const Chance *chance = graph_chance(graph, window.chance);
    bool early =
        widest.first < window.first && want(graph, chance, (widest.first + window.first - 1) / 2);
    bool late =
        widest.last > window.last && want(graph, chance, (window.last + 1 + widest.last) / 2);
    return early || late;
}

// A window longer than `slack` may hide round a shorter one, or wholly between two tried presses.
static bool want_hidden(const Graph *graph, const Way *ways, int index, int slack, int longest_gap)
{
    const Chance *chance = graph_chance(graph, index);
    bool any = false;
    for (Window window = {index, .last = -1}; window_next(graph, ways, slack, &window) > 0;) {
        Window widest = widened(graph, window);
        any |= window_ticks(chance, widest) > slack && want_ends(graph, window, widest);
    }
    const int *outcomes = graph_outcomes(graph, chance);
    for (int tick = 0, gap = 0; tick < chance->ticks; tick++) {
        if (outcomes[tick] != UNTRIED && gap > longest_gap) {
            any |= want(graph, chance, tick - (gap + 1) / 2);
        }
        gap = outcomes[tick] == UNTRIED ? gap + 1 : 0;
    }
    return any;
}

// Only a node with no more slack than the start can be what holds it back.
static bool seek_more_slack(Graph *graph, const Way *ways, bool in_gaps)
{
    int slack = ways[NODE_START].slack;
    bool any = false;
    for (int i = 0; (size_t)i < graph->lines.count && !graph_stopped(graph); i++) {
        const Line *line = graph_line(graph, i);
        bool wanted = false;
        for (int chance = 0; chance < line->chance_count && ways[line->node].slack <= slack;
             chance++) {
            wanted |= want_hidden(graph, ways, line->first_chance + chance, slack,
                                  in_gaps ? slack : INT_MAX);
        }
        if (wanted) {
            lines_press(graph, i);
            any = true;
        }
    }
    return any;
}

static bool want_proof(const Graph *graph, Window window, int slack)
{
    const Chance *chance = graph_chance(graph, window.chance);
    if (!press_is_timed(chance->press)) {
        return false;
    }
    bool close = window_ticks(chance, window) - slack <= graph_ticks(graph, CLOSE_SECONDS) &&
                 slack < ANY_TIME;
    int interval = close ? 1 : graph_ticks(graph, INTERVAL_SECONDS);
    bool any = false;
    for (int tick = window.first - close; tick <= window.last + close; tick++) {
        if (tick >= 0 && tick < chance->ticks && tick % interval == 0) {
            any |= want(graph, chance, tick);
        }
    }
    return any;
}

static bool prove_route(Graph *graph, const Way *ways)
{
    int slack = ways[NODE_START].slack;
    bool any = false;
    for (int node = NODE_START; slack > 0 && node != NODE_GOAL;) {
        const Way *way = &ways[node];
        node = ways_next(graph, ways, node);
        if (way->window.chance >= 0 && want_proof(graph, way->window, slack)) {
            lines_press(graph, way->line);
            any = true;
        }
    }
    return any;
}

// A press whose node has no lines yet would seem to break its window, so a round is let finish.
static void explore_round(Graph *graph)
{
    graph->steps_left += PROVING_STEPS;
    explore(graph);
    graph->steps_left -= PROVING_STEPS;
}

static bool find_afresh(Graph *graph, Pile *ways, Budget *budget)
{
    ways->count = 0;
    return ways_find(graph, ways, budget);
}

// The ends of windows are few and the gaps between presses many, so the ends come first.
static bool seek_all_slack(Graph *graph, Pile *ways, Budget *budget)
{
    bool any = false;
    while (
        ((Way *)ways->items)[NODE_START].slack < ANY_TIME &&
        (seek_more_slack(graph, ways->items, false) || seek_more_slack(graph, ways->items, true))) {
        any = true;
        explore_round(graph);
        if (!ways_find(graph, ways, budget)) {
            break;
        }
    }
    return any;
}

bool refine(Graph *graph, Pile *ways, Budget *budget)
{
    bool seeks = !graph_stopped(graph);
    while (find_afresh(graph, ways, budget)) {
        if (seeks && graph->steps_left <= 0) { // what has been found must still be made sure of
            seeks = false;
            graph->steps_left = PROVING_STEPS;
        }
        if (graph_stopped(graph)) {
            return true;
        }
        if (prove_route(graph, ways->items)) {
            explore_round(graph);
        } else if (!seeks || !seek_all_slack(graph, ways, budget)) {
            return true;
        }
    }
    return false;
}
