#include "explore.h"

#include "nodes.h"
#include "player/fall.h"
#include "trajectories.h"

// A trajectory that lasts longer ends at a node, and goes on from there.
#define LONGEST_RUN_SECONDS 600
#define LONGEST_FLIGHT_SECONDS 10

#define TURN_SECONDS 0.1 // between the moments at which a flight that steers freely may turn
enum { MOST_TURNS = 8 };

static TrajectoryNotes add_ground_trajectory(SlackGraph *graph, int node, Gait gait, int steer,
                                             int delay)
{
    return trajectory_add(graph, node,
                          (InputPlan){gait, steer, .delay = delay,
                                      .duration = graph_ticks(graph, LONGEST_RUN_SECONDS)});
}

static void add_standstill(SlackGraph *graph, int node, const GraphState *state, Gait gait)
{
    int cycle = graph_ticks(graph, nearby_cycle_seconds(graph, state));
    trajectory_add(graph, node, (InputPlan){gait, .duration = cycle});
}

// What it takes to reach full speed from a standstill.
static double run_up_px(const Tuning *tuning)
{
    return tuning->run.speed * tuning->run.speed / (2 * tuning->run.acceleration);
}

// Where a player lands does not matter: it walks back to the end of the stretch, and takes its
// run-up from there. It runs straight on only if it brings speed that a run-up would not give.
static void leave_landing(SlackGraph *graph, int node, const GraphState *state)
{
    const Player *player = &state->player;
    Axis along = player_run_axis(player);
    double speed = player->body.velocity.on[along];
    int onward = speed != 0 ? sign_of(speed) : player->facing;
    GraphState back = add_ground_trajectory(graph, node, GAIT_WALK, -onward, 0).end;
    GraphState ahead = add_ground_trajectory(graph, node, GAIT_WALK, onward, 0).end;

    double stretch =
        fabs(ahead.player.body.position.on[along] - back.player.body.position.on[along]);
    const Tuning *tuning = graph_tuning_of(graph, player);
    bool cannot_stop = back.player.state == PLAYER_DEAD || tuning->jump.automatic;
    if (cannot_stop || fabs(speed) > 1.1 * min_of(tuning->run.speed, graph->tuning->run.speed) ||
        (speed != 0 && stretch < 2 * run_up_px(tuning))) {
        add_ground_trajectory(graph, node, GAIT_RUN, onward, 0);
    }
    if (graph->bends && speed == 0) {
        add_standstill(graph, node, state, GAIT_PAUSE);
    }
}

static void run_on(SlackGraph *graph, int node, const GraphState *state)
{
    int onward = (int)state->player.facing;
    add_ground_trajectory(graph, node, GAIT_RUN, onward, 0);
    if (player_grounded(&state->player)) {
        add_ground_trajectory(graph, node, GAIT_WALK, onward, 0);
    }
}

// Standing still counts only against a wall or on a platform. Anywhere else, "stand in just the
// right spot and jump when you like" would make every jump seem easy.
static void leave_end(SlackGraph *graph, int node, const GraphState *state)
{
    int inward = (int)state->player.facing;
    bool rides = platform_stood_on(graph, state) >= 0;
    int pause = graph_ticks(graph, PHASE_SECONDS * graph->detail.coarseness);
    if (graph->bends) {
        add_standstill(graph, node, state, GAIT_PAUSE);
    }
    if (rides || state->kind == STATE_AT_WALL) {
        add_standstill(graph, node, state, GAIT_STAND);
    }
    add_ground_trajectory(graph, node, GAIT_WALK, inward, 0);
    double cycle_seconds = add_ground_trajectory(graph, node, GAIT_RUN, inward, 0).cycle_seconds;
    if (rides) {
        trajectory_add(graph, node, (InputPlan){GAIT_WAIT, .duration = 2 * pause + 1});
        return;
    }
    for (int delay = pause; delay < graph_ticks(graph, cycle_seconds) && !graph_stopped(graph);
         delay += pause) {
        add_ground_trajectory(graph, node, GAIT_WALK, inward, delay);
        add_ground_trajectory(graph, node, GAIT_RUN, inward, delay);
    }
}

static void add_turn(SlackGraph *graph, int node, InputPlan plan, int tick, int steer)
{
    plan.turn = tick;
    plan.later_steer = steer;
    if (tick > 0 && steer != plan.steer) {
        trajectory_add(graph, node, plan);
    }
}

// A fall or a throw has no take-off to choose, so all of its aim is in its steering. A fall near
// something that moves is aimed by when it sets off.
static bool steers_freely(SlackGraph *graph, const GraphState *state)
{
    return graph->detail.steers_freely ||
           (state->kind == STATE_THROWN &&
            (player_falling_speed(&state->player) < 0 || nearby_cycle_seconds(graph, state) == 0));
}

// One way is held throughout, with a full jump, a half or a tap. Or it changes once: at the top of
// the jump, or to drop onto a ledge.
static void fly_toward(SlackGraph *graph, int node, const GraphState *state, int steer)
{
    InputPlan plan = {GAIT_FLY, steer, .duration = graph_ticks(graph, LONGEST_FLIGHT_SECONDS)};
    TrajectoryNotes notes = trajectory_add(graph, node, plan);
    for (int i = 0; i < notes.ledge_count; i++) {
        add_turn(graph, node, plan, notes.ledges[i], STEER_STOP);
    }
    bool freely = steers_freely(graph, state);
    int gap = (int)max_of(graph_ticks(graph, TURN_SECONDS * graph->detail.coarseness),
                          (double)notes.ticks / MOST_TURNS);
    for (int later = -1; later <= 1; later++) {
        for (int tick = gap; freely && tick < notes.ticks; tick += gap) {
            add_turn(graph, node, plan, tick, later);
        }
        if (!freely && later != 0) {
            add_turn(graph, node, plan, notes.apex, later);
        }
    }
    if (steer != 0 && fall_minds_release(&state->player, graph_tuning_of(graph, &state->player))) {
        plan.release = notes.apex / 3 + 1;
        trajectory_add(graph, node, plan);
        plan.release = notes.apex / 10 + 1;
        trajectory_add(graph, node, plan);
    }
}

static void leave(SlackGraph *graph, int node)
{
    GraphState state = graph->nodes[node].state;
    int facing = (int)state.player.facing;
    switch (state.kind) {
    case STATE_LANDED:
        leave_landing(graph, node, &state);
        break;
    case STATE_AT_EDGE:
    case STATE_AT_WALL:
        leave_end(graph, node, &state);
        break;
    case STATE_RUNNING:
        run_on(graph, node, &state);
        break;
    case STATE_CLIMBING:
        for (int sign = -1; sign <= 1; sign += 2) {
            add_ground_trajectory(graph, node, GAIT_CLIMB, sign, 0);
            add_ground_trajectory(graph, node, GAIT_RUN, sign, 0);
        }
        break;
    default:
        fly_toward(graph, node, &state, facing);
        fly_toward(graph, node, &state, 0);
        if (state.kind != STATE_LEAPING) {
            fly_toward(graph, node, &state, -facing);
        }
    }
}

bool explore(SlackGraph *graph)
{
    while (graph->explored < graph->node_count && !graph_stopped(graph)) {
        leave(graph, graph->explored++);
    }
    return !graph_stopped(graph);
}
