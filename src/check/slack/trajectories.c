#include "trajectories.h"

#include "nodes.h"

// Presses are first made this far apart. refine.c makes more where they matter.
#define SAMPLE_SECONDS 0.2
#define LOOK_SECONDS 0.025 // between two looks at the floor below

typedef struct {
    Move press;
    int tick, node;
} TriedPress;

// The opportunities of a trajectory that have begun and not yet ended, and the presses tried along
// it so far.
typedef struct {
    TriedPress *samples;
    int sample_count;
    unsigned presses; // a bit for each
    int starts[MOVE_COUNT], samples_due[MOVE_COUNT];
    PlanRollout previous; // a tick ago, since an opportunity's last tick is known only after it
} OpenOpportunities;

static void add_sample(OpenOpportunities *open, const PlanRollout *rollout, Move press)
{
    SlackGraph *graph = rollout->graph;
    GraphState pressed = plan_press(rollout, press);
    TRY_APPEND(open->samples, open->sample_count, &graph->budget,
               (TriedPress){press, rollout->ticks, node_of(graph, &pressed)});
}

static void add_opportunity(SlackGraph *graph, const OpenOpportunities *open, Move press, int end)
{
    int start = open->starts[press];
    Opportunity opportunity = {press,
                               graph->trajectory_count,
                               start,
                               end - start,
                               .stride = graph_ticks(graph, SAMPLE_SECONDS),
                               .first_outcome = graph->outcome_count};
    for (int i = 0; i < opportunity_outcome_count(&opportunity); i++) {
        if (!TRY_APPEND(graph->outcomes, graph->outcome_count, &graph->budget, UNTRIED)) {
            return;
        }
    }
    const TriedPress *samples = open->samples;
    for (int i = 0; i < open->sample_count; i++) {
        if (samples[i].press == press && samples[i].tick >= start) {
            int outcome = opportunity_outcome_from(&opportunity, samples[i].tick - start);
            graph_outcomes(graph, &opportunity)[outcome] = samples[i].node;
        }
    }
    TRY_APPEND(graph->opportunities, graph->opportunity_count, &graph->budget, opportunity);
}

static void note_offers(const PlanRollout *rollout, unsigned offers, OpenOpportunities *open)
{
    if (!offers && !open->presses) {
        return;
    }
    for (Move press = 0; press < MOVE_COUNT; press++) {
        bool offered = offers >> press & 1;
        bool was_offered = open->presses >> press & 1;
        if (offered && !was_offered) {
            open->starts[press] = open->samples_due[press] = rollout->ticks;
        }
        if (offered && rollout->ticks == open->samples_due[press]) {
            open->samples_due[press] += graph_ticks(rollout->graph, SAMPLE_SECONDS);
            add_sample(open, rollout, press);
        } else if (was_offered && !offered) {
            add_sample(open, &open->previous, press);
            add_opportunity(rollout->graph, open, press, rollout->ticks);
        }
    }
    open->presses = offers;
    open->previous = *rollout;
}

// `floor_level` is how far down the floor was at the last look; infinite if none was in sight.
static void look_down(const PlanRollout *rollout, TrajectoryNotes *notes, double *floor_level)
{
    const Body *body = &rollout->now.player.body;
    const Heading *down = &HEADINGS[rollout->now.player.down];
    double reach = 24 * body->half.on[down->axis];
    double height = plan_height(rollout, reach);
    double level = height < reach ? down->sign * body->position.on[down->axis] + height : INFINITY;
    if (rollout->ticks > 0 && isfinite(level) && notes->ledge_count < MOST_LEDGES &&
        fabs(level - *floor_level) > body->half.on[down->axis]) {
        notes->ledges[notes->ledge_count++] = rollout->ticks + 2; // so that braking stays above it
    }
    *floor_level = level;
}

static void take_notes(const PlanRollout *rollout, TrajectoryNotes *notes, double *floor_level)
{
    const InputPlan *plan = &rollout->plan;
    if (plan->gait == GAIT_FLY && !rollout->past_end && plan->turn == 0 && plan->release == 0) {
        if (player_falling_speed(&rollout->now.player) < 0) {
            notes->apex = rollout->ticks + 1;
        }
        if (plan->steer != 0 && rollout->ticks % graph_ticks(rollout->graph, LOOK_SECONDS) == 0) {
            look_down(rollout, notes, floor_level);
        }
    } else if (plan->gait == GAIT_RUN && rollout->ticks % graph_ticks(rollout->graph, 0.1) == 0) {
        notes->cycle_seconds =
            max_of(notes->cycle_seconds, nearby_cycle_seconds(rollout->graph, &rollout->now));
    }
}

// How long a window must be, from a trajectory's start, to need no timing: all of a standstill, or
// all of a stretch where nothing moves. Anywhere else, when to set off would be the thing to time.
static int covering_ticks(const PlanRollout *rollout, StateKind from, const TrajectoryNotes *notes)
{
    if (rollout->plan.gait == GAIT_STAND || rollout->plan.gait == GAIT_PAUSE) {
        return rollout->plan.duration;
    }
    bool whole = from == STATE_AT_EDGE || from == STATE_AT_WALL;
    return whole && notes->cycle_seconds == 0 && rollout->plan.delay == 0 ? rollout->ground_ticks
                                                                          : 0;
}

static void note_leeway(SlackGraph *graph, const Trajectory *trajectory, int covering)
{
    const GraphState *from = &graph->nodes[trajectory->node].state;
    bool landed = from->kind == STATE_LANDED;
    int last_offer[MOVE_COUNT] = {0};
    for (int i = 0; i < trajectory->opportunity_count; i++) {
        Opportunity *opportunity = &graph->opportunities[trajectory->first_opportunity + i];
        int early = move_early_ticks(opportunity->press, graph_tuning_of(graph, &from->player));
        int since = opportunity->start - last_offer[opportunity->press];
        opportunity->early_ticks =
            (landed && opportunity->start == 0) || early < since ? early : since;
        opportunity->covering_ticks = opportunity->start == 0 ? covering : 0;
        last_offer[opportunity->press] = opportunity->start + opportunity->ticks;
    }
}

TrajectoryNotes trajectory_add(SlackGraph *graph, int node, InputPlan plan)
{
    Trajectory trajectory = {plan, node, .first_opportunity = graph->opportunity_count};
    TrajectoryNotes notes = {0};
    OpenOpportunities open = {0};
    double floor_level = INFINITY;
    PlanRollout rollout;
    for (plan_start(&rollout, graph, &graph->nodes[node].state, plan); !rollout.over;
         plan_step(&rollout)) {
        note_offers(&rollout, plan_offers(&rollout), &open);
        take_notes(&rollout, &notes, &floor_level);
    }
    note_offers(&rollout, 0, &open);
    notes.end = rollout.end;
    notes.ticks = rollout.end_ticks > 0 ? rollout.end_ticks : rollout.ticks;
    trajectory.end = node_of(graph, &rollout.end);
    trajectory.opportunity_count = graph->opportunity_count - trajectory.first_opportunity;
    note_leeway(graph, &trajectory,
                covering_ticks(&rollout, graph->nodes[node].state.kind, &notes));

    bool useful = trajectory.end != NODE_LOST || trajectory.opportunity_count > 0;
    if (useful &&
        TRY_APPEND(graph->trajectories, graph->trajectory_count, &graph->budget, trajectory)) {
        GraphNode *from = &graph->nodes[node];
        from->first_trajectory = graph->trajectory_count - ++from->trajectory_count;
        graph_add_edge(graph, node, trajectory.end);
        for (int i = 0; i < open.sample_count; i++) {
            graph_add_edge(graph, node, open.samples[i].node);
        }
    }
    ARRAY_RELEASE(open.samples, open.sample_count, &graph->budget);
    return notes;
}

void trajectory_press(SlackGraph *graph, int trajectory)
{
    const Trajectory *followed = &graph->trajectories[trajectory];
    PlanRollout rollout = {.ticks = INT_MAX};
    for (int i = 0; i < followed->opportunity_count; i++) {
        const Opportunity *opportunity = &graph->opportunities[followed->first_opportunity + i];
        int *outcomes = graph_outcomes(graph, opportunity);
        for (int tick = 0; opportunity->stride == 1 && tick < opportunity->ticks; tick++) {
            if (outcomes[tick] != WANTED) {
                continue;
            }
            if (rollout.ticks > opportunity->start + tick) {
                plan_start(&rollout, graph, &graph->nodes[followed->node].state, followed->plan);
            }
            while (rollout.ticks < opportunity->start + tick) {
                plan_step(&rollout);
            }
            GraphState pressed = plan_press(&rollout, opportunity->press);
            pressed.exact = true;
            outcomes[tick] = node_of(graph, &pressed);
            graph_add_edge(graph, followed->node, outcomes[tick]);
        }
    }
}
