#include "refine.h"

#include "explore.h"
#include "trajectories.h"

// On the route, a window this near to being the hardest has every tick tried. The others are tried
// at intervals, in case they are broken.
#define CLOSE_SECONDS 0.05
#define INTERVAL_SECONDS 0.05
#define FINEST_GAP_SECONDS 0.05

enum { PROVING_STEPS = 3000000 };
enum { OPPORTUNITIES_PER_STEP = 4 }; // looking at one is that much cheaper than a step

// Merged states make many poor routes look fair. Disproving them one by one is wasted if a better
// one is there to be found, so this many proofs in a row are followed by a look for one.
enum { PROOFS_IN_A_ROW = 12 };

// False if the press has been made exactly already.
static bool want(SlackGraph *graph, Opportunity *opportunity, int tick)
{
    int outcome = graph_outcome(graph, opportunity, tick);
    bool rough = outcome >= NODE_START && !graph->nodes[outcome].state.exact;
    if ((outcome == UNTRIED || rough) && graph_fill_out(graph, opportunity)) {
        outcome = graph_outcomes(graph, opportunity)[tick] = WANTED;
    }
    return outcome == WANTED;
}

// The window with the untried presses on either side of it.
static PressWindow widened(const SlackGraph *graph, PressWindow window)
{
    const Opportunity *opportunity = &graph->opportunities[window.opportunity];
    while (window.first > 0 && graph_outcome(graph, opportunity, window.first - 1) < 0) {
        window.first--;
    }
    while (window.last + 1 < opportunity->ticks &&
           graph_outcome(graph, opportunity, window.last + 1) < 0) {
        window.last++;
    }
    return window;
}

// Halves the doubt about where a window begins and ends.
static bool want_ends(SlackGraph *graph, PressWindow window, PressWindow widest)
{
    Opportunity *opportunity = &graph->opportunities[window.opportunity];
    bool early = widest.first < window.first &&
                 want(graph, opportunity, (widest.first + window.first - 1) / 2);
    bool late =
        widest.last > window.last && want(graph, opportunity, (window.last + 1 + widest.last) / 2);
    return early || late;
}

// A window longer than `slack` may hide round a shorter one, or wholly between two tried presses.
static bool want_hidden(SlackGraph *graph, const WidestPath *paths, int index, int slack,
                        int longest_gap)
{
    Opportunity *opportunity = &graph->opportunities[index];
    bool any = false;
    for (PressWindow window = {index, .last = -1}; window_next(graph, paths, slack, &window) > 0;) {
        PressWindow widest = widened(graph, window);
        any |= window_ticks(opportunity, widest) > slack && want_ends(graph, window, widest);
    }
    for (int tick = 0, gap = 0; longest_gap < opportunity->ticks && tick < opportunity->ticks;
         tick++) {
        bool tried = graph_outcome(graph, opportunity, tick) != UNTRIED;
        if (tried && gap > longest_gap) {
            any |= want(graph, opportunity, tick - (gap + 1) / 2);
        }
        gap = tried ? 0 : gap + 1;
    }
    return any;
}

// Where laws are bent, presses follow each other in the air, and there are too many gaps to look in
// them all. But many trajectories are nearly alike, and one of them will have met a window of half
// a gap.
static int longest_gap_for(const SlackGraph *graph, int slack)
{
    return graph->bends ? (int)max_of(2.0 * slack, graph_ticks(graph, FINEST_GAP_SECONDS)) : slack;
}

// Only a node with no more slack than the start can be what holds it back.
static bool seek_more_slack(SlackGraph *graph, const WidestPath *paths, bool in_gaps)
{
    int slack = paths[NODE_START].slack;
    int longest_gap = in_gaps ? longest_gap_for(graph, slack) : INT_MAX;
    graph->steps_left -= graph->opportunity_count / OPPORTUNITIES_PER_STEP;
    bool any = false;
    for (int i = 0; i < graph->trajectory_count && !graph_stopped(graph); i++) {
        const Trajectory *trajectory = &graph->trajectories[i];
        bool wanted = false;
        for (int opportunity = 0;
             opportunity < trajectory->opportunity_count && paths[trajectory->node].slack <= slack;
             opportunity++) {
            wanted |= want_hidden(graph, paths, trajectory->first_opportunity + opportunity, slack,
                                  longest_gap);
        }
        if (wanted) {
            trajectory_press(graph, i);
            any = true;
        }
    }
    return any;
}

static bool want_proof(SlackGraph *graph, PressWindow window, int slack)
{
    Opportunity *opportunity = &graph->opportunities[window.opportunity];
    if (!move_is_timed(opportunity->press)) {
        return false;
    }
    bool close = window_ticks(opportunity, window) - slack <= graph_ticks(graph, CLOSE_SECONDS) &&
                 slack < ANY_TIME;
    int interval = close ? 1 : graph_ticks(graph, INTERVAL_SECONDS);
    bool any = false;
    for (int tick = window.first - close; tick <= window.last + close; tick++) {
        if (tick >= 0 && tick < opportunity->ticks && tick % interval == 0) {
            any |= want(graph, opportunity, tick);
        }
    }
    return any;
}

static bool prove_route(SlackGraph *graph, const WidestPath *paths)
{
    int slack = paths[NODE_START].slack;
    bool any = false;
    for (int node = NODE_START; slack > 0 && node != NODE_GOAL;) {
        const WidestPath *path = &paths[node];
        node = widest_path_next(graph, paths, node);
        if (path->window.opportunity >= 0 && want_proof(graph, path->window, slack)) {
            trajectory_press(graph, path->trajectory);
            any = true;
        }
    }
    return any;
}

// A press whose node has no trajectories yet would seem to break its window, so a round is let
// finish.
static void explore_round(SlackGraph *graph)
{
    graph->steps_left += PROVING_STEPS;
    explore(graph);
    graph->steps_left -= PROVING_STEPS;
}

// The ends of windows are few and the gaps between presses many, so the ends come first.
static bool seek_all_slack(SlackGraph *graph, WidestPaths *paths, bool in_gaps)
{
    bool any = false;
    while (paths->items[NODE_START].slack < ANY_TIME &&
           (seek_more_slack(graph, paths->items, false) ||
            (in_gaps && seek_more_slack(graph, paths->items, true)))) {
        any = true;
        explore_round(graph);
        if (!widest_paths_find(graph, paths, false)) {
            break;
        }
    }
    return any;
}

bool refine(SlackGraph *graph, WidestPaths *paths)
{
    bool seeks = !graph_stopped(graph);
    for (int round = 0; widest_paths_find(graph, paths, true); round++) {
        if (seeks && graph->steps_left <= 0) { // what has been found must still be made sure of
            seeks = false;
            graph->steps_left = PROVING_STEPS;
        }
        if (graph_stopped(graph)) {
            return true;
        }
        if (graph->bends && seeks && round % PROOFS_IN_A_ROW == 0 &&
            seek_all_slack(graph, paths, false)) {
            continue;
        }
        if (prove_route(graph, paths->items)) {
            explore_round(graph);
        } else if (!seeks || !seek_all_slack(graph, paths, true)) {
            return true;
        }
    }
    return false;
}
