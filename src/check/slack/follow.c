#include "follow.h"

#include "likeness.h"
#include "trip.h"
#include "world.h"

#define LONGEST_WALK_SECONDS 600
#define BRAKING_SECONDS 5

typedef struct {
    Graph *graph;
    World world;
    Script route;
} Follower;

static bool is_playing(const Follower *follower)
{
    return follower->world.player.state == PLAYER_ALIVE;
}

static State state_of(const Follower *follower)
{
    return (State){follower->world.player, (int32_t)follower->world.tick};
}

static void play(Follower *follower, Input input)
{
    if (is_playing(follower)) {
        const Graph *graph = follower->graph;
        world_step(&follower->world, graph->level, graph->tuning, input, &(Events){0});
        script_add(&follower->route, input, 1);
    }
}

// Whether the player, after one more tick of walking, can still coast to a stop short of `end`.
static bool can_walk_on(Follower *follower, Plan walk, const State *end)
{
    State state = state_of(follower);
    Axis along = player_run_axis(&state.player);
    double room = end->player.body.position.on[along] - state.player.body.position.on[along];
    Plan coast = {GAIT_FLY, walk.steer, .turn = 1, .duration = INT_MAX};
    Trip trip;
    trip_start(&trip, follower->graph, &state, coast);
    const double *speed = &trip.now.player.body.velocity.on[along];
    trip_step(&trip);
    bool blocked = *speed == 0;
    while (*speed != 0 && trip.ticks < graph_ticks(follower->graph, BRAKING_SECONDS)) {
        trip_step(&trip);
    }
    double gone = trip.now.player.body.position.on[along] - state.player.body.position.on[along];
    bool on_deck = likeness_deck(follower->graph, end) >= 0; // where `end` was means nothing
    return !blocked && (on_deck || walk.steer * (room - gone) >= -SKIN) &&
           trip.now.player.state != PLAYER_DEAD && player_grounded(&trip.now.player);
}

// The graph stops a walk dead at an edge. A real one has to brake.
static void walk_to(Follower *follower, Plan walk, const State *end)
{
    const Player *player = &follower->world.player;
    Axis along = player_run_axis(player);
    for (int i = graph_ticks(follower->graph, LONGEST_WALK_SECONDS); i > 0 && is_playing(follower);
         i--) {
        double speed = walk.steer * player->body.velocity.on[along];
        bool onward = speed < 0 || can_walk_on(follower, walk, end);
        if (!onward && speed == 0) {
            return;
        }
        play(follower, input_toward(along, onward ? walk.steer : 0) | presses_kept(player));
    }
}

// Until what moves nearby is where the node has it, and then for the line's own delay.
static void await_line(Follower *follower, const State *from, int delay)
{
    int64_t ticks = delay;
    if (from->kind == STATE_AT_EDGE || from->kind == STATE_AT_WALL) {
        double cycle = likeness_cycle_seconds(follower->graph, from) *
                       follower->graph->tuning->world.tick_rate;
        double ahead = (double)(from->tick + delay - follower->world.tick);
        ticks = cycle > 0 ? (int64_t)(ahead - floor(ahead / cycle) * cycle + 0.5) : delay;
    }
    for (; ticks > 0; ticks--) {
        play(follower, presses_kept(&follower->world.player));
    }
}

// To its end, or as far as a press on tick `press_tick` of `chance`.
static void follow_line(Follower *follower, const Line *line, const Chance *chance, int press_tick)
{
    Plan plan = line->plan;
    plan.delay = 0;
    State state = state_of(follower);
    Trip trip;
    trip_start(&trip, follower->graph, &state, plan);
    int ticks = chance ? chance->start + press_tick : INT_MAX;
    while (trip.ticks < ticks && is_playing(follower) &&
           (chance || !(trip.over || (trip.past_end && line->end != NODE_GOAL)))) {
        Input input = trip_input(&trip);
        bool lets_go = chance && trip.ticks + 1 == ticks && chance->press == PRESS_JUMP;
        play(follower, lets_go ? input & (Input)~BUTTON_JUMP : input);
        trip_step(&trip);
        trip.now = state_of(follower);
    }
    if (chance) {
        Input plain = trip_input(&trip);
        play(follower, press_make(&trip.now.player, chance->press, plain));
    }
}

Script follow_ways(Graph *graph, const Way *ways)
{
    Follower follower = {graph};
    world_start(&follower.world, graph->level, graph->tuning);
    for (int node = NODE_START; node != NODE_GOAL && is_playing(&follower);) {
        Window window = ways[node].window;
        const Line *line = graph_line(graph, ways[node].line);
        const Chance *chance = window.chance >= 0 ? graph_chance(graph, window.chance) : NULL;
        int middle = chance ? window_middle(graph, window) : 0;
        Plan plan = line->plan;
        await_line(&follower, &graph_node(graph, node)->state, plan.delay);
        node = chance ? graph_outcome(graph, chance, middle) : line->end;
        if (plan.gait == GAIT_WALK && node != NODE_GOAL &&
            graph_node(graph, node)->state.kind == STATE_AT_EDGE) {
            walk_to(&follower, plan, &graph_node(graph, node)->state);
        } else {
            follow_line(&follower, line, chance, middle);
        }
    }
    if (follower.world.player.state != PLAYER_FINISHED) {
        script_free(&follower.route);
    }
    return follower.route;
}
