#include "refine.h"

#include "explore.h"
#include "lines.h"

// On the route, a window this near to being the hardest has every tick tried. The others are tried
// at intervals, in case they are broken.
#define CLOSE_SECONDS 0.05
#define INTERVAL_SECONDS 0.05
#define FINEST_GAP_SECONDS 0.05

enum { PROVING_STEPS = 3000000 };
enum { CHANCES_PER_STEP = 4 }; // looking at one is that much cheaper than a step

// Merged states make many poor routes look fair. Disproving them one by one is wasted if a better
// one is there to be found, so this many proofs in a row are followed by a look for one.
enum { PROOFS_IN_A_ROW = 12 };

// False if the press has been made exactly already.
static bool want(Graph *graph, Chance *chance, int tick)
{
    int outcome = graph_outcome(graph, chance, tick);
    bool rough = outcome >= NODE_START && !graph_node(graph, outcome)->state.exact;
    if ((outcome == UNTRIED || rough) && graph_fill_out(graph, chance)) {
        outcome = graph_outcomes(graph, chance)[tick] = WANTED;
    }
    return outcome == WANTED;
}

// The window with the untried presses on either side of it.
static Window widened(const Graph *graph, Window window)
{
    const Chance *chance = graph_chance(graph, window.chance);
    while (window.first > 0 && graph_outcome(graph, chance, window.first - 1) < 0) {
        window.first--;
    }
    while (window.last + 1 < chance->ticks && graph_outcome(graph, chance, window.last + 1) < 0) {
        window.last++;
    }
    return window;
}

// Halves the doubt about where a window begins and ends.
static bool want_ends(Graph *graph, Window window, Window widest)
{
    Chance *chance = graph_chance(graph, window.chance);
    bool early =
        widest.first < window.first && want(graph, chance, (widest.first + window.first - 1) / 2);
    bool late =
        widest.last > window.last && want(graph, chance, (window.last + 1 + widest.last) / 2);
    return early || late;
}

// A window longer than `slack` may hide round a shorter one, or wholly between two tried presses.
static bool want_hidden(Graph *graph, const Way *ways, int index, int slack, int longest_gap)
{
    Chance *chance = graph_chance(graph, index);
    bool any = false;
    for (Window window = {index, .last = -1}; window_next(graph, ways, slack, &window) > 0;) {
        Window widest = widened(graph, window);
        any |= window_ticks(chance, widest) > slack && want_ends(graph, window, widest);
    }
    for (int tick = 0, gap = 0; longest_gap < chance->ticks && tick < chance->ticks; tick++) {
        bool tried = graph_outcome(graph, chance, tick) != UNTRIED;
        if (tried && gap > longest_gap) {
            any |= want(graph, chance, tick - (gap + 1) / 2);
        }
        gap = tried ? 0 : gap + 1;
    }
    return any;
}

// Where laws are bent, presses follow each other in the air, and there are too many gaps to look in
// them all. But many lines are nearly alike, and one of them will have met a window of half a gap.
static int longest_gap_for(const Graph *graph, int slack)
{
    return graph->bends ? (int)max_of(2.0 * slack, graph_ticks(graph, FINEST_GAP_SECONDS)) : slack;
}

// Only a node with no more slack than the start can be what holds it back.
static bool seek_more_slack(Graph *graph, const Way *ways, bool in_gaps)
{
    int slack = ways[NODE_START].slack;
    int longest_gap = in_gaps ? longest_gap_for(graph, slack) : INT_MAX;
    graph->steps_left -= (int64_t)graph->chances.count / CHANCES_PER_STEP;
    bool any = false;
    for (int i = 0; (size_t)i < graph->lines.count && !graph_stopped(graph); i++) {
        const Line *line = graph_line(graph, i);
        bool wanted = false;
        for (int chance = 0; chance < line->chance_count && ways[line->node].slack <= slack;
             chance++) {
            wanted |= want_hidden(graph, ways, line->first_chance + chance, slack, longest_gap);
        }
        if (wanted) {
            lines_press(graph, i);
            any = true;
        }
    }
    return any;
}

static bool want_proof(Graph *graph, Window window, int slack)
{
    Chance *chance = graph_chance(graph, window.chance);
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
static bool seek_all_slack(Graph *graph, Pile *ways, Budget *budget, bool in_gaps)
{
    bool any = false;
    while (((Way *)ways->items)[NODE_START].slack < ANY_TIME &&
           (seek_more_slack(graph, ways->items, false) ||
            (in_gaps && seek_more_slack(graph, ways->items, true)))) {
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
    for (int round = 0; find_afresh(graph, ways, budget); round++) {
        if (seeks && graph->steps_left <= 0) { // what has been found must still be made sure of
            seeks = false;
            graph->steps_left = PROVING_STEPS;
        }
        if (graph_stopped(graph)) {
            return true;
        }
        if (graph->bends && seeks && round % PROOFS_IN_A_ROW == 0 &&
            seek_all_slack(graph, ways, budget, false)) {
            continue;
        }
        if (prove_route(graph, ways->items)) {
            explore_round(graph);
        } else if (!seeks || !seek_all_slack(graph, ways, budget, true)) {
            return true;
        }
    }
    return false;
}
