// Works backward from the goal. A "hold" is a node together with the input that is being held
// there. It is won if holding on leads to a won hold, or if a window that is wide enough opens
// there. The width that is asked for starts at a second, and narrows until the start is won.
#include "exact_slack.h"

enum { INPUTS = GRAPH_INPUT_COUNT };

typedef struct {
    int first_source, next_source; // lists of the nodes that holding leads from; 0 ends one
    int won_as;                    // its place in the queue, from 1; or 0 if it is not won
    uint8_t windows[INPUTS];       // for each change, the widest known that opens here
    uint8_t widest;                // the change that has the widest; or the input held, to hold on
} Hold;

typedef struct {
    const StateGraph *graph;
    Picker picker;
    int width;
    Hold (*holds)[INPUTS];
    uint8_t *allowed; // for each node, a bit for each input by which a window may take in its tick
    int *queue;       // of won holds, each as node * INPUTS + input
    int queued, done;
} WindowSolver;

static void link_sources(WindowSolver *solver)
{
    for (int node = NODE_START; node < solver->graph->count; node++) {
        for (int input = 0; input < INPUTS; input++) {
            Hold *target = &solver->holds[solver->graph->next[node][input]][input];
            solver->holds[node][input].next_source = target->first_source;
            target->first_source = node;
        }
    }
}

#define FOR_SOURCES(source, solver, node, input)                                                   \
    for (int(source) = (solver)->holds[node][input].first_source; (source) != 0;                   \
         (source) = (solver)->holds[source][input].next_source)

static void allow_all_that_can_reach_goal(WindowSolver *solver)
{
    int count = 0;
    solver->queue[count++] = NODE_GOAL;
    for (int i = 0; i < count; i++) {
        for (int input = 0; input < INPUTS; input++) {
            FOR_SOURCES(source, solver, solver->queue[i], input)
            {
                if (!solver->allowed[source]) {
                    solver->queue[count++] = source;
                }
                solver->allowed[source] |= (uint8_t)(1 << input);
            }
        }
    }
}

static bool allows(const WindowSolver *solver, int node, int change)
{
    return solver->allowed[node] >> change & 1;
}

static void win(WindowSolver *solver, int node, int held, int change)
{
    Hold *hold = &solver->holds[node][held];
    if (!hold->won_as) {
        solver->queue[solver->queued++] = node * INPUTS + held;
        hold->won_as = solver->queued;
        hold->widest = (uint8_t)change;
    }
}

// Notes a window that opens at `node`, and the wider ones that open before it.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a window is wide
static void note_window(WindowSolver *solver, int node, int held, int change, int width)
{
    Hold *hold = &solver->holds[node][held];
    if (hold->won_as || width <= hold->windows[change]) {
        return;
    }
    hold->widest = width > hold->windows[hold->widest] ? (uint8_t)change : hold->widest;
    hold->windows[change] = (uint8_t)width;
    if (width >= solver->width) {
        win(solver, node, held, change);
        return;
    }
    FOR_SOURCES(source, solver, node, held)
    {
        if (allows(solver, source, change)) {
            note_window(solver, source, held, change, width + 1);
        }
    }
}

static int allowed_ticks_from(const WindowSolver *solver, int node, int held, int change)
{
    int ticks = 0;
    for (; ticks < solver->width && allows(solver, node, change); ticks++) {
        node = solver->graph->next[node][held];
    }
    return ticks;
}

// `input` at `node` has been found to win.
static void note_winning_input(WindowSolver *solver, int node, int input)
{
    solver->allowed[node] |= (uint8_t)(1 << input);
    win(solver, node, input, input);
    for (int held = 0; held < INPUTS; held++) {
        if (!solver->holds[node][held].won_as) {
            note_window(solver, node, held, input, allowed_ticks_from(solver, node, held, input));
        }
    }
}

// Returns an input that wins from the start, or -1.
static int solve_for_width(WindowSolver *solver)
{
    for (int node = NODE_START; node < solver->graph->count; node++) {
        for (int held = 0; held < INPUTS; held++) {
            const Hold *hold = &solver->holds[node][held];
            if (hold->windows[hold->widest] >= solver->width) {
                win(solver, node, held, hold->widest);
            }
        }
    }
    for (; solver->done < solver->queued; solver->done++) {
        int input = solver->queue[solver->done] % INPUTS;
        FOR_SOURCES(source, solver, solver->queue[solver->done] / INPUTS, input)
        {
            if (source == NODE_START) {
                return input;
            }
            note_winning_input(solver, source, input);
        }
    }
    return -1;
}

// The opponent takes the tick that was the last to be won, and the player the first. Either was
// won before the window was, so the route comes to an end. Returns the node after that tick.
static int pick_tick(const WindowSolver *solver, int node, int held, TimedChange *change)
{
    int input = solver->holds[node][held].widest;
    int picked = NODE_DEAD;
    for (int tick = change->first; tick <= change->last; tick++) {
        int target = solver->graph->next[node][input];
        int won_as = solver->holds[target][input].won_as;
        int best = solver->holds[picked][input].won_as;
        if (won_as && (!best || (solver->picker == OPPONENT_PICKS) == (won_as > best))) {
            picked = target;
            change->tick = tick;
        }
        node = solver->graph->next[node][held];
    }
    return picked;
}

static TimedRoute route_from_start(const WindowSolver *solver, int held)
{
    TimedRoute route = {solver->width};
    *APPEND(route.changes, route.count) = (TimedChange){GRAPH_INPUTS[held]};
    int node = solver->graph->next[NODE_START][held];
    for (int tick = 1; node != NODE_GOAL; tick++) {
        const Hold *hold = &solver->holds[node][held];
        if (hold->widest == held) {
            node = solver->graph->next[node][held];
            continue;
        }
        TimedChange change = {GRAPH_INPUTS[hold->widest], .first = tick,
                              .last = tick + hold->windows[hold->widest] - 1};
        node = pick_tick(solver, node, held, &change);
        held = hold->widest;
        tick = change.tick;
        *APPEND(route.changes, route.count) = change;
    }
    return route;
}

TimedRoute exact_slack(const StateGraph *graph, Picker picker, int untimed)
{
    assert_true(untimed <= UINT8_MAX);
    size_t count = (size_t)graph->count;
    WindowSolver solver = {graph, picker, .holds = heap_alloc(count, sizeof *solver.holds),
                           .allowed = heap_alloc(count, 1),
                           .queue = heap_alloc(count * INPUTS, sizeof(int))};
    link_sources(&solver);
    if (picker == PLAYER_PICKS) {
        allow_all_that_can_reach_goal(&solver);
    }
    for (int input = 0; input < INPUTS; input++) {
        win(&solver, NODE_GOAL, input, input);
    }
    TimedRoute route = {0};
    for (solver.width = untimed; solver.width > 0 && route.count == 0; solver.width--) {
        int held = solve_for_width(&solver);
        if (held >= 0) {
            route = route_from_start(&solver, held);
        }
    }
    free(solver.holds);
    free(solver.allowed);
    free(solver.queue);
    return route;
}
