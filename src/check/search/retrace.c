#include "retrace.h"

#include "task_random.h"

enum {
    CLIMBS_A_ROUND = 4,
    MOST_TRIES = 24,
    RUN_UP_SPANS = 6, // before the take-off, at most
    BEYOND_SPANS = 4, // how far past the area reached a climb may aim
    LONGEST_TICKS = MOST_MOVE_TICKS * 3 / 4,
};

static bool was_stood_at(const Search *search, const Situation *at)
{
    return posture_can_stay(at->posture) &&
           hash_set_has(&search->shared.stood,
                        place_key(at->position, at->down, &search->shared.model->scale));
}

// Returns the tick at which the trace next stands, or ends.
static int note_how_far(Search *search)
{
    Retracing *retracing = &search->retracing;
    const RouteTrace *trace = &retracing->trace;
    const DistanceField *field = &search->result.field;
    int stood = trace->count - 1;
    while (stood > 0 && !was_stood_at(search, &trace->steps[stood].at)) {
        stood--;
    }
    int visited = stood;
    int next = stood;
    while (next + 1 < trace->count &&
           (next == stood || !posture_can_stay(trace->steps[next].at.posture))) {
        const Situation *at = &trace->steps[++next].at;
        visited += visited == next - 1 && field->visits[field_cell(field, at->position)] > 0;
    }
    if (stood != retracing->stood_tick || visited != retracing->visited_tick) {
        *retracing = (Retracing){*trace, stood, visited};
    }
    return next;
}

// In pixels, or as much as they would count for.
static double unlikeness(const Search *search, const Node *node, const TracedStep *step)
{
    const Model *model = search->shared.model;
    Observation seen;
    model->load(search->workers[0].game, node_state(node), &seen);
    Vec off = vec_sub(node->at.position, step->at.position);
    double units = 2 * fabs(seen.speed - step->speed) / (seen.speed + step->speed + SKIN) +
                   (node->input != step->input ? 0.5 : 0) +
                   (node->at.posture != step->at.posture ? 4 : 0);
    return fabs(off.x) + fabs(off.y) + units * model->scale.px;
}

// One of the nodes that are most like a step of the trace; or NO_NODE.
static uint32_t node_like(const Search *search, const TracedStep *step, uint64_t dice)
{
    uint32_t likest = NO_NODE;
    double least = INFINITY;
    uint32_t i = search->first_in_cell[field_cell(&search->result.field, step->at.position)];
    for (; i != NO_NODE; i = node_at(&search->shared.tree, i)->next_in_cell) {
        double unlike = unlikeness(search, node_at(&search->shared.tree, i), step) +
                        roll_dice(&dice, 256) * search->shared.model->scale.px / 256;
        likest = unlike < least ? i : likest;
        least = min_of(least, unlike);
    }
    return likest;
}

// Of the ticks within a span of `tick`, the one at which the trace is nearest to a node.
static int tick_beside(const Search *search, const Node *node, int tick, int end)
{
    const TracedStep *steps = search->retracing.trace.steps;
    int span = search->shared.model->scale.span_ticks;
    int nearest = tick;
    for (int i = (int)max_of(tick - span, 0); i <= tick + span && i < end; i++) {
        nearest = unlikeness(search, node, &steps[i]) < unlikeness(search, node, &steps[nearest])
                      ? i
                      : nearest;
    }
    return nearest;
}

// It aims at the next landing, or on every other try just past the area reached.
static void add_climb(Search *search, int landing)
{
    Retracing *retracing = &search->retracing;
    TracedStep *steps = retracing->trace.steps;
    int span = search->shared.model->scale.span_ticks;
    uint64_t dice = hash_mix((uint64_t)retracing->visited_tick, (uint64_t)++retracing->tries);
    int ahead =
        retracing->tries % 2 ? LONGEST_TICKS / 2 : span + roll_dice(&dice, BEYOND_SPANS * span);
    int end = (int)min_of(landing, retracing->visited_tick + ahead);
    int start = retracing->stood_tick - roll_dice(&dice, RUN_UP_SPANS * span);
    if (end - start > LONGEST_TICKS) {
        start = end - LONGEST_TICKS + roll_dice(&dice, LONGEST_TICKS / 2);
    }
    start = (int)max_of(start, 0);
    uint32_t node = start < end ? node_like(search, &steps[start], dice) : NO_NODE;
    if (node == NO_NODE) {
        return;
    }
    start = tick_beside(search, node_at(&search->shared.tree, node), start, end);
    Target *target = search_next_point(search, steps[end].at.position);
    Task *task = search_add_task(search, TASK_HILL_CLIMB, node);
    task->target = target;
    task->trace = (RouteTrace){steps + start + 1, end - start};
}

bool retrace_climb(Search *search)
{
    if (search->retracing.trace.count == 0) {
        return false;
    }
    int landing = note_how_far(search);
    while (search->task_count < CLIMBS_A_ROUND && search->retracing.tries < MOST_TRIES) {
        add_climb(search, landing);
    }
    return search->task_count > 0;
}
