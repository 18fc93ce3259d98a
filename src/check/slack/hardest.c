#include "hardest.h"

#include "trip.h"

// Each node on the way to the hardest jump has the slack of the start, and none after it has.
static Window hardest_window(const Graph *graph, const Way *ways)
{
    for (int node = NODE_START;;) {
        int next = ways_next(graph, ways, node);
        if (ways[next].slack > ways[NODE_START].slack) {
            return ways[node].window;
        }
        node = next;
    }
}

static Vec centre_at(Graph *graph, const Chance *chance, int tick)
{
    const Line *line = graph_line(graph, chance->line);
    Trip trip;
    trip_start(&trip, graph, &graph_node(graph, line->node)->state, line->plan);
    while (trip.ticks < chance->start + tick) {
        trip_step(&trip);
    }
    return trip.now.player.body.position;
}

// Keeps every `stride`th point, and thins them out by half whenever the arc is full.
typedef struct {
    Slack *slack;
    int ticks, stride;
} Pen;

static void pen_move(Pen *pen, Vec point)
{
    Slack *slack = pen->slack;
    slack->to = point;
    if (pen->ticks++ % pen->stride != 0) {
        return;
    }
    slack->arc[slack->arc_count++] = point;
    if (slack->arc_count == SLACK_ARC_POINTS - 1) { // the last is kept for the landing
        slack->arc_count = SLACK_ARC_POINTS / 2;
        for (size_t i = 0; i < SLACK_ARC_POINTS / 2; i++) {
            slack->arc[i] = slack->arc[2 * i];
        }
        pen->stride *= 2;
    }
}

// Draws the way on from a node as far as the next, and returns that.
static int draw_way(Graph *graph, const Way *way, Pen *pen)
{
    const Line *line = graph_line(graph, way->line);
    int next = line->end;
    int ticks = INT_MAX;
    if (way->window.chance >= 0) {
        const Chance *chance = graph_chance(graph, way->window.chance);
        int middle = window_middle(graph, way->window);
        next = graph_outcome(graph, chance, middle);
        ticks = chance->start + middle;
    }
    Trip trip;
    trip_start(&trip, graph, &graph_node(graph, line->node)->state, line->plan);
    while (!trip.over && trip.ticks < ticks && (ticks < INT_MAX || !trip.past_end)) {
        trip_step(&trip);
        pen_move(pen, trip.now.player.body.position);
    }
    return next;
}

static bool is_under_way(const Graph *graph, int node)
{
    StateKind kind = graph_node(graph, node)->state.kind;
    return node >= NODE_START &&
           (kind == STATE_RUNNING || kind == STATE_LEAPING || kind == STATE_KICKING ||
            kind == STATE_THROWN || kind == STATE_FLYING);
}

void hardest_describe(Graph *graph, const Way *ways, Slack *slack)
{
    Window window = hardest_window(graph, ways);
    const Chance *chance = graph_chance(graph, window.chance);
    int middle = window_middle(graph, window);
    slack->is_bend = chance->press == PRESS_BEND;
    slack->window_first = centre_at(graph, chance, window.first);
    slack->window_last = centre_at(graph, chance, window.last);
    slack->from = centre_at(graph, chance, middle);

    Pen pen = {slack, .stride = 1};
    pen_move(&pen, slack->from);
    for (int node = graph_outcome(graph, chance, middle); is_under_way(graph, node);) {
        node = draw_way(graph, &ways[node], &pen);
    }
    slack->arc[slack->arc_count++] = slack->to;
}
