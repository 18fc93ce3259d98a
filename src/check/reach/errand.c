#include "errand.h"

#include "errand_model.h"
#include "heap.h"

#include <string.h>

Errand *errand_begin(Explorer *explorer, const ErrandKind *kind)
{
    Errand *errand = explorer->errand = heap_alloc(1, sizeof *errand);
    errand->explorer = explorer;
    errand->kind = kind;
    errand->anchors_added = explorer->anchors.count;
    errand_model_set_up(errand);
    return errand;
}

void errand_surround_starts(Errand *errand, double units)
{
    for (int i = 0; i < errand->starts.count; i++) {
        Box spot =
            box_of_point(explorer_node(errand->explorer, errand->starts.items[i])->at.position);
        errand->window = i == 0 ? spot : box_union(errand->window, spot);
    }
    errand->window = box_grown(errand->window, explorer_units(errand->explorer, units));
}

static bool is_within(const Errand *errand, Vec point)
{
    return box_holds(errand->window, box_of_point(point));
}

void errand_start_within(Errand *errand, Box window)
{
    ReachGraph *graph = &errand->explorer->graph;
    errand->window = window;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const ReachNode *node = &graph->nodes[i];
        bool is_inside = is_within(errand, node->at.position);
        bool is_start = is_inside && node->kind == NODE_ANCHOR && node->first_twin == i;
        for (int32_t edge = node->first_out; !is_inside && !is_start && edge != NONE;
             edge = graph->edges[edge].next_out) {
            Box flight =
                box_union(box_of_point(node->at.position), box_of_point(graph->edges[edge].end));
            is_start = box_overlaps(box_grown(flight, 1), window);
        }
        if (is_start && !node->has_died) {
            node_list_add(&errand->starts, i, graph->budget);
        }
    }
}

void errand_add_target(Errand *errand, Target target, bool wanted)
{
    target.reached = !wanted;
    TRY_APPEND(errand->targets.items, errand->targets.count, &errand->explorer->budget, target);
}

void errand_add_stepping_stones(Errand *errand)
{
    const Explorer *explorer = errand->explorer;
    for (int i = 0; i < explorer->first_checkpoint; i++) {
        const Target *target = &explorer->targets.items[i];
        if (target->kind != TARGET_PICKUP &&
            box_overlaps(box_grown(target->box, 1), errand->window)) {
            Target stone = *target;
            stone.kind = stone.kind == TARGET_GOAL ? TARGET_THING : stone.kind;
            errand_add_target(errand, stone, false);
        }
    }
}

uint64_t errand_key_here(ErrandStep step)
{
    return key_mix_point((uint64_t)step.notes->start, step.seen->at.position, 1) | 1;
}

bool errand_leads_on(const Errand *errand, ErrandStep step, Ending ending, bool unaided)
{
    const Explorer *explorer = errand->explorer;
    Fate fate = step.seen->at.fate;
    if (fate != FATE_ALIVE) {
        return fate == FATE_WON || ending == ENDING_ANY;
    }
    if (!is_resting(explorer, step.seen, step.input)) {
        return false;
    }
    if (ending == ENDING_WIN && !explorer->question.route) {
        return true;
    }
    Arrival arrival = arrival_of(explorer, step.game, step.seen, true);
    uint64_t needs = 0;
    return reach_graph_leads_on(&explorer->graph, &arrival.edge, ending, &needs) &&
           !(unaided && needs);
}

void errand_keep_within(const Errand *errand, ErrandStep step)
{
    Situation *at = &step.seen->at;
    if (step.seen->needs_choice && posture_can_stay(at->posture) &&
        !is_within(errand, at->position)) {
        at->fate = FATE_DEAD;
    }
}

// The search may have half of the memory that is left. The graph grows meanwhile.
static void begin_search(Errand *errand)
{
    Budget *budget = &errand->explorer->budget;
    SearchLimits limits = errand->explorer->question.limits;
    limits.most_bytes = errand->bytes = (budget->limit - budget->used) / 2;
    budget->used += errand->bytes;
    limits.most_idle_nodes = 0;
    if (errand->kind->most_nodes > 0) {
        limits.most_nodes = errand->kind->most_nodes;
    }
    errand->search = search_begin_from_states(&errand->model, limits);
}

static void add_starts(Errand *errand)
{
    Explorer *explorer = errand->explorer;
    while (errand->kind->takes_new_anchors && errand->anchors_added < explorer->anchors.count) {
        int32_t anchor = explorer->anchors.items[errand->anchors_added++];
        if (is_within(errand, explorer_node(explorer, anchor)->at.position)) {
            node_list_add(&errand->starts, anchor, &explorer->budget);
        }
    }
    ErrandNotes *state = heap_alloc(1, errand->model.state_size);
    while (errand->starts_added < errand->starts.count) {
        int32_t start = errand->starts.items[errand->starts_added++];
        const ReachNode *node = explorer_node(explorer, start);
        *state = (ErrandNotes){.wear = node->wear, .start = start, .coin = NONE};
        memcpy(state + 1, reach_graph_state(&explorer->graph, start), explorer->model->state_size);
        search_add_start(errand->search, state, node->tick, node->held);
    }
    free(state);
}

static void take_find(Errand *errand, const ErrandNotes *notes)
{
    Explorer *explorer = errand->explorer;
    if (hash_set_has(&explorer->tiles, notes->found) ||
        !hash_set_add(&errand->found, notes->found, &explorer->budget)) {
        return;
    }
    Script route = search_milestone_route(errand->search);
    Play play;
    if (play_script(&play, explorer, notes->start, &route)) {
        if (errand->kind->take) {
            errand->kind->take(errand, &play);
        } else {
            play_finish(&play);
        }
    }
    script_free(&route);
    errand->has_news = true;
}

static void end_search(Errand *errand)
{
    Explorer *explorer = errand->explorer;
    SearchResult result = search_so_far(errand->search);
    explorer->budget.spent |= result.out_of_memory;
    explorer->is_cut_short |=
        result.verdict == VERDICT_CANCELLED || result.out_of_memory || result.out_of_time ||
        (result.verdict == VERDICT_OUT_OF_BUDGET && !errand->kind->most_nodes);
    if (!explorer->is_cut_short && errand->kind->fail) {
        errand->kind->fail(errand);
    }
    errand_end(explorer);
}

// The graph changes only between two rounds of the search, when no thread is reading it.
bool errand_go_on(Explorer *explorer)
{
    Errand *errand = explorer->errand;
    if (!errand) {
        return false;
    }
    if (!errand->search) {
        begin_search(errand);
        add_starts(errand);
    } else if (errand->has_news) {
        errand->has_news = false;
        if (errand->kind->is_done && errand->kind->is_done(errand)) {
            errand_end(explorer);
        } else {
            add_starts(errand);
        }
    } else {
        const ErrandNotes *notes = search_next_milestone(errand->search);
        if (notes) {
            take_find(errand, notes);
        } else if (!search_go_on(errand->search)) {
            end_search(errand);
        }
    }
    return true;
}

void errand_end(Explorer *explorer)
{
    Errand *errand = explorer->errand;
    if (!errand) {
        return;
    }
    if (errand->search) {
        SearchResult result = search_end(errand->search);
        search_result_free(&result);
    }
    explorer->budget.used -= errand->bytes;
    node_list_free(&errand->starts, &explorer->budget);
    ARRAY_RELEASE(errand->targets.items, errand->targets.count, &explorer->budget);
    hash_set_free(&errand->found, &explorer->budget);
    free(errand);
    explorer->errand = NULL;
}
