#include "lines.h"

#include "likeness.h"

// Presses are first made this far apart. refine.c makes more where they matter.
#define SAMPLE_SECONDS 0.2
#define GLANCE_SECONDS 0.025 // between two looks at the floor below

// The chances of a line that have begun and not yet ended.
typedef struct {
    unsigned presses; // a bit for each
    int starts[PRESS_KINDS], samples_due[PRESS_KINDS];
    Trip previous; // a tick ago, since a chance's last tick is known only after it
} OpenChances;

static void add_sample(const Trip *trip, Press press)
{
    Graph *graph = trip->graph;
    State pressed = trip_press(trip, press);
    Sample *sample = pile_add(&graph->samples, &graph->budget);
    if (sample) {
        *sample = (Sample){press, trip->ticks, graph_node_of(graph, &pressed)};
    }
}

static void add_chance(Graph *graph, Press press, int start, int end)
{
    Chance chance = {press,
                     (int)graph->lines.count,
                     start,
                     end - start,
                     .stride = graph_ticks(graph, SAMPLE_SECONDS),
                     .first_outcome = (int)graph->outcomes.count};
    for (int i = 0; i < chance_outcome_count(&chance); i++) {
        int *outcome = pile_add(&graph->outcomes, &graph->budget);
        if (!outcome) {
            return;
        }
        *outcome = UNTRIED;
    }
    const Sample *samples = graph->samples.items;
    for (size_t i = 0; i < graph->samples.count; i++) {
        if (samples[i].press == press && samples[i].tick >= start) {
            graph_outcomes(graph, &chance)[chance_outcome_from(&chance, samples[i].tick - start)] =
                samples[i].node;
        }
    }
    Chance *added = pile_add(&graph->chances, &graph->budget);
    if (added) {
        *added = chance;
    }
}

static void note_offers(const Trip *trip, unsigned offers, OpenChances *open)
{
    if (!offers && !open->presses) {
        return;
    }
    for (Press press = 0; press < PRESS_KINDS; press++) {
        bool offered = offers >> press & 1;
        bool was_offered = open->presses >> press & 1;
        if (offered && !was_offered) {
            open->starts[press] = open->samples_due[press] = trip->ticks;
        }
        if (offered && trip->ticks == open->samples_due[press]) {
            open->samples_due[press] += graph_ticks(trip->graph, SAMPLE_SECONDS);
            add_sample(trip, press);
        } else if (was_offered && !offered) {
            add_sample(&open->previous, press);
            add_chance(trip->graph, press, open->starts[press], trip->ticks);
        }
    }
    open->presses = offers;
    open->previous = *trip;
}

// `floor_level` is how far down the floor was at the last look; infinite if none was in sight.
static void look_down(const Trip *trip, Sights *sights, double *floor_level)
{
    const Body *body = &trip->now.player.body;
    const Heading *down = &HEADINGS[trip->now.player.down];
    double reach = 24 * body->half.on[down->axis];
    double height = trip_height(trip, reach);
    double level = height < reach ? down->sign * body->position.on[down->axis] + height : INFINITY;
    if (trip->ticks > 0 && isfinite(level) && sights->ledge_count < MOST_LEDGES &&
        fabs(level - *floor_level) > body->half.on[down->axis]) {
        sights->ledges[sights->ledge_count++] = trip->ticks + 2; // so that braking stays above it
    }
    *floor_level = level;
}

static void look_round(const Trip *trip, Sights *sights, double *floor_level)
{
    const Plan *plan = &trip->plan;
    if (plan->gait == GAIT_FLY && !trip->past_end && plan->turn == 0 && plan->release == 0) {
        if (player_falling_speed(&trip->now.player) < 0) {
            sights->apex = trip->ticks + 1;
        }
        if (plan->steer != 0 && trip->ticks % graph_ticks(trip->graph, GLANCE_SECONDS) == 0) {
            look_down(trip, sights, floor_level);
        }
    } else if (plan->gait == GAIT_RUN && trip->ticks % graph_ticks(trip->graph, 0.1) == 0) {
        sights->cycle_seconds =
            max_of(sights->cycle_seconds, likeness_cycle_seconds(trip->graph, &trip->now));
    }
}

// How long a window must be, from a line's start, to need no timing: all of a standstill, or all of
// a stretch where nothing moves. Anywhere else, when to set off would be the thing to time.
static int covering_ticks(const Trip *trip, StateKind from, const Sights *sights)
{
    if (trip->plan.gait == GAIT_STAND || trip->plan.gait == GAIT_PAUSE) {
        return trip->plan.duration;
    }
    bool whole = from == STATE_AT_EDGE || from == STATE_AT_WALL;
    return whole && sights->cycle_seconds == 0 && trip->plan.delay == 0 ? trip->ground_ticks : 0;
}

static void forgive(Graph *graph, const Line *line, int covering)
{
    const State *from = &graph_node(graph, line->node)->state;
    bool landed = from->kind == STATE_LANDED;
    int last_offer[PRESS_KINDS] = {0};
    for (int i = 0; i < line->chance_count; i++) {
        Chance *chance = graph_chance(graph, line->first_chance + i);
        int early = press_early_ticks(chance->press, graph_tuning_of(graph, &from->player));
        int since = chance->start - last_offer[chance->press];
        chance->early_ticks = (landed && chance->start == 0) || early < since ? early : since;
        chance->covering_ticks = chance->start == 0 ? covering : 0;
        last_offer[chance->press] = chance->start + chance->ticks;
    }
}

Sights lines_add(Graph *graph, int node, Plan plan)
{
    Line line = {plan, node, .first_chance = (int)graph->chances.count};
    Sights sights = {0};
    OpenChances open = {0};
    graph->samples.count = 0;
    double floor_level = INFINITY;
    Trip trip;
    for (trip_start(&trip, graph, &graph_node(graph, node)->state, plan); !trip.over;
         trip_step(&trip)) {
        note_offers(&trip, trip_offers(&trip), &open);
        look_round(&trip, &sights, &floor_level);
    }
    note_offers(&trip, 0, &open);
    sights.end = trip.end;
    sights.ticks = trip.end_ticks > 0 ? trip.end_ticks : trip.ticks;
    line.end = graph_node_of(graph, &trip.end);
    line.chance_count = (int)graph->chances.count - line.first_chance;
    forgive(graph, &line, covering_ticks(&trip, graph_node(graph, node)->state.kind, &sights));

    bool useful = line.end != NODE_LOST || line.chance_count > 0;
    Line *added = useful ? pile_add(&graph->lines, &graph->budget) : NULL;
    if (added) {
        *added = line;
        Node *from = graph_node(graph, node);
        from->first_line = (int)graph->lines.count - ++from->line_count;
        graph_link(graph, node, line.end);
        for (size_t i = 0; i < graph->samples.count; i++) {
            graph_link(graph, node, ((Sample *)graph->samples.items)[i].node);
        }
    }
    return sights;
}

void lines_press(Graph *graph, int line)
{
    const Line *followed = graph_line(graph, line);
    Trip trip = {.ticks = INT_MAX};
    for (int i = 0; i < followed->chance_count; i++) {
        const Chance *chance = graph_chance(graph, followed->first_chance + i);
        int *outcomes = graph_outcomes(graph, chance);
        for (int tick = 0; chance->stride == 1 && tick < chance->ticks; tick++) {
            if (outcomes[tick] != WANTED) {
                continue;
            }
            if (trip.ticks > chance->start + tick) {
                trip_start(&trip, graph, &graph_node(graph, followed->node)->state, followed->plan);
            }
            while (trip.ticks < chance->start + tick) {
                trip_step(&trip);
            }
            State pressed = trip_press(&trip, chance->press);
            pressed.exact = true;
            outcomes[tick] = graph_node_of(graph, &pressed);
            graph_link(graph, followed->node, outcomes[tick]);
        }
    }
}
