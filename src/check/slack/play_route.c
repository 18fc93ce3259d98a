#include "play_route.h"

#include "nodes.h"
#include "plan_rollout.h"
#include "world.h"

#define LONGEST_WALK_SECONDS 600
#define BRAKING_SECONDS 5

typedef struct {
    SlackGraph *graph;
    World world;
    Script route;
} RouteReplay;

static bool is_playing(const RouteReplay *replay)
{
    return replay->world.player.state == PLAYER_ALIVE;
}

static GraphState state_of(const RouteReplay *replay)
{
    return (GraphState){replay->world.player, (int32_t)replay->world.tick};
}

static void play(RouteReplay *replay, Input input)
{
    if (is_playing(replay)) {
        const SlackGraph *graph = replay->graph;
        world_step(&replay->world, graph->level, graph->tuning, input, &(Events){0});
        script_add(&replay->route, input, 1);
    }
}

// Whether the player, after one more tick of walking, can still coast to a stop short of `end`.
static bool can_walk_on(RouteReplay *replay, InputPlan walk, const GraphState *end)
{
    GraphState state = state_of(replay);
    Axis along = player_run_axis(&state.player);
    double room = end->player.body.position.on[along] - state.player.body.position.on[along];
    InputPlan coast = {GAIT_FLY, walk.steer, .turn = 1, .duration = INT_MAX};
    PlanRollout rollout;
    plan_start(&rollout, replay->graph, &state, coast);
    const double *speed = &rollout.now.player.body.velocity.on[along];
    plan_step(&rollout);
    bool blocked = *speed == 0;
    while (*speed != 0 && rollout.ticks < graph_ticks(replay->graph, BRAKING_SECONDS)) {
        plan_step(&rollout);
    }
    double gone = rollout.now.player.body.position.on[along] - state.player.body.position.on[along];
    bool on_platform = platform_stood_on(replay->graph, end) >= 0; // where `end` was means nothing
    return !blocked && (on_platform || walk.steer * (room - gone) >= -SKIN) &&
           rollout.now.player.state != PLAYER_DEAD && player_grounded(&rollout.now.player);
}

// The graph stops a walk dead at an edge. A real one has to brake.
static void walk_to(RouteReplay *replay, InputPlan walk, const GraphState *end)
{
    const Player *player = &replay->world.player;
    Axis along = player_run_axis(player);
    for (int i = graph_ticks(replay->graph, LONGEST_WALK_SECONDS); i > 0 && is_playing(replay);
         i--) {
        double speed = walk.steer * player->body.velocity.on[along];
        bool onward = speed < 0 || can_walk_on(replay, walk, end);
        if (!onward && speed == 0) {
            return;
        }
        play(replay, input_toward(along, onward ? walk.steer : 0) | moves_kept(player));
    }
}

// Until what moves nearby is where the node has it, and then for the trajectory's own delay.
static void await_trajectory(RouteReplay *replay, const GraphState *from, int delay)
{
    int64_t ticks = delay;
    if (from->kind == STATE_AT_EDGE || from->kind == STATE_AT_WALL) {
        double cycle =
            nearby_cycle_seconds(replay->graph, from) * replay->graph->tuning->world.tick_rate;
        double ahead = (double)(from->tick + delay - replay->world.tick);
        ticks = cycle > 0 ? (int64_t)(ahead - floor(ahead / cycle) * cycle + 0.5) : delay;
    }
    for (; ticks > 0; ticks--) {
        play(replay, moves_kept(&replay->world.player));
    }
}

// To its end, or as far as a press on tick `press_tick` of `opportunity`.
static void follow_trajectory(RouteReplay *replay, const Trajectory *trajectory,
                              const Opportunity *opportunity, int press_tick)
{
    InputPlan plan = trajectory->plan;
    plan.delay = 0;
    GraphState state = state_of(replay);
    PlanRollout rollout;
    plan_start(&rollout, replay->graph, &state, plan);
    int ticks = opportunity ? opportunity->start + press_tick : INT_MAX;
    while (rollout.ticks < ticks && is_playing(replay) &&
           (opportunity || !(rollout.over || (rollout.past_end && trajectory->end != NODE_GOAL)))) {
        Input input = plan_input(&rollout);
        bool lets_go = opportunity && rollout.ticks + 1 == ticks && opportunity->press == MOVE_JUMP;
        play(replay, lets_go ? input & (Input)~BUTTON_JUMP : input);
        plan_step(&rollout);
        rollout.now = state_of(replay);
    }
    if (opportunity) {
        Input plain = plan_input(&rollout);
        play(replay, move_make(opportunity->press, &rollout.now.player, plain));
    }
}

Script play_route(SlackGraph *graph, const WidestPath *paths)
{
    RouteReplay replay = {graph};
    world_start(&replay.world, graph->level, graph->tuning);
    for (int node = NODE_START; node != NODE_GOAL && is_playing(&replay);) {
        PressWindow window = paths[node].window;
        const Trajectory *trajectory = &graph->trajectories[paths[node].trajectory];
        const Opportunity *opportunity =
            window.opportunity >= 0 ? &graph->opportunities[window.opportunity] : NULL;
        int middle = opportunity ? window_middle(graph, window) : 0;
        InputPlan plan = trajectory->plan;
        await_trajectory(&replay, &graph->nodes[node].state, plan.delay);
        node = opportunity ? graph_outcome(graph, opportunity, middle) : trajectory->end;
        if (plan.gait == GAIT_WALK && node != NODE_GOAL &&
            graph->nodes[node].state.kind == STATE_AT_EDGE) {
            walk_to(&replay, plan, &graph->nodes[node].state);
        } else {
            follow_trajectory(&replay, trajectory, opportunity, middle);
        }
    }
    if (replay.world.player.state != PLAYER_FINISHED) {
        script_free(&replay.route);
    }
    return replay.route;
}
