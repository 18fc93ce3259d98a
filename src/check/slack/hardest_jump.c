#include "hardest_jump.h"

#include "plan_rollout.h"

// Each node on the way to the hardest jump has the slack of the start, and none after it has.
static PressWindow hardest_window(const SlackGraph *graph, const WidestPath *paths)
{
    for (int node = NODE_START;;) {
        int next = widest_path_next(graph, paths, node);
        if (paths[next].slack > paths[NODE_START].slack) {
            return paths[node].window;
        }
        node = next;
    }
}

static Vec centre_at(SlackGraph *graph, const Opportunity *opportunity, int tick)
{
    const Trajectory *trajectory = &graph->trajectories[opportunity->trajectory];
    PlanRollout rollout;
    plan_start(&rollout, graph, &graph->nodes[trajectory->node].state, trajectory->plan);
    while (rollout.ticks < opportunity->start + tick) {
        plan_step(&rollout);
    }
    return plan_position(&rollout);
}

// Keeps every `stride`th point, and thins them out by half whenever the arc is full.
typedef struct {
    Slack *slack;
    int ticks, stride;
} ArcWriter;

static void arc_add(ArcWriter *writer, Vec point)
{
    Slack *slack = writer->slack;
    slack->to = point;
    if (writer->ticks++ % writer->stride != 0) {
        return;
    }
    slack->arc[slack->arc_count++] = point;
    if (slack->arc_count == SLACK_ARC_POINTS - 1) { // the last is kept for the landing
        slack->arc_count = SLACK_ARC_POINTS / 2;
        for (size_t i = 0; i < SLACK_ARC_POINTS / 2; i++) {
            slack->arc[i] = slack->arc[2 * i];
        }
        writer->stride *= 2;
    }
}

// Draws the path on from a node as far as the next, and returns that.
static int draw_path(SlackGraph *graph, const WidestPath *path, ArcWriter *writer)
{
    const Trajectory *trajectory = &graph->trajectories[path->trajectory];
    int next = trajectory->end;
    int ticks = INT_MAX;
    if (path->window.opportunity >= 0) {
        const Opportunity *opportunity = &graph->opportunities[path->window.opportunity];
        int middle = window_middle(graph, path->window);
        next = graph_outcome(graph, opportunity, middle);
        ticks = opportunity->start + middle;
    }
    PlanRollout rollout;
    plan_start(&rollout, graph, &graph->nodes[trajectory->node].state, trajectory->plan);
    while (!rollout.over && rollout.ticks < ticks && (ticks < INT_MAX || !rollout.past_end)) {
        plan_step(&rollout);
        arc_add(writer, plan_position(&rollout));
    }
    return next;
}

static bool is_in_motion(const SlackGraph *graph, int node)
{
    StateKind kind = graph->nodes[node].state.kind;
    return node >= NODE_START &&
           (kind == STATE_RUNNING || kind == STATE_LEAPING || kind == STATE_KICKING ||
            kind == STATE_THROWN || kind == STATE_FLYING);
}

void hardest_jump_describe(SlackGraph *graph, const WidestPath *paths, Slack *slack)
{
    PressWindow window = hardest_window(graph, paths);
    const Opportunity *opportunity = &graph->opportunities[window.opportunity];
    int middle = window_middle(graph, window);
    slack->is_bend = opportunity->press == MOVE_BEND;
    slack->window_first = centre_at(graph, opportunity, window.first);
    slack->window_last = centre_at(graph, opportunity, window.last);
    slack->from = centre_at(graph, opportunity, middle);

    ArcWriter writer = {slack, .stride = 1};
    arc_add(&writer, slack->from);
    for (int node = graph_outcome(graph, opportunity, middle); is_in_motion(graph, node);) {
        node = draw_path(graph, &paths[node], &writer);
    }
    slack->arc[slack->arc_count++] = slack->to;
}
