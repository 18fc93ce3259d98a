#include "heap.h"
#include "merge.h"
#include "rollout.h"
#include "schedule.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_WITH_NO_GUIDE = 4096, PROOF_TICKS_A_SLICE = 128 };

const char *const VERDICT_NAMES[] = {"beatable", "not_found", "out_of_budget", "cancelled",
                                     "not_deterministic"};

static bool need_ticks(Search *search, int32_t first, int32_t last, bool forget)
{
    Model *model = search->shared.model;
    return !model->need_ticks || model->need_ticks(model, first, last, forget, &search->budget);
}

// The root is offered and merged like any other state, by a task that starts from no node.
void search_add_start(Search *search, const void *state, int32_t tick, Input held)
{
    const Model *model = search->shared.model;
    Task task = {.node = NO_NODE, .shared = &search->shared};
    Rollout rollout = {&task, model, search->workers[0].game, .tick = tick, .input = held};
    if (state) {
        model->load(rollout.game, state, &rollout.seen);
    } else {
        model->reset(rollout.game, &rollout.seen);
        search->result.closest = rollout.seen.at.position;
    }
    if (need_ticks(search, tick, tick, true)) {
        rollout_offer(&rollout);
        task.nodes = 0;
        merge_task(search, &task);
        free(task.candidates);
    }
}

void search_restart(Search *search, const void *state, int32_t tick, Input held, Aim aim)
{
    SharedState *shared = &search->shared;
    SearchResult *result = &search->result;
    shared->aim = aim;
    memset(shared->pickups, 0, sizeof shared->pickups);
    hash_set_free(&shared->seen, &search->budget);
    hash_set_free(&shared->stood, &search->budget);
    shared->tree.count = search->queue.count = search->spare_queue.count = 0;
    for (int i = 0; i < search->targets.count; i++) {
        Target *target = &search->targets.items[i];
        target->reached = false;
        target->tries = 0;
        target->miss = INFINITY;
    }
    size_t bytes = (size_t)search->cell_count * sizeof(uint32_t);
    memset(search->first_in_cell, 0xff, bytes);
    free(search->pushes);
    search->pushes = NULL;
    memset(search->crowding, 0, KINDS_OF_ENTRY * bytes);
    if (result->field.visits) {
        memset(result->field.visits, 0, bytes);
    }
    search->over = search->sparing = search->has_run_out = false;
    search->least_distance = UINT32_MAX;
    search->won_at = NO_NODE;
    search->first_nodes = result->progress_nodes = search->climb_nodes = result->nodes;
    search->push_nodes = search->pushed_at = search->ran_out_at = 0;
    search->needs_climb = true;
    search->targets_looked_at = 0;
    result->verdict = VERDICT_NOT_FOUND;
    if (!aim.lists_milestones) {
        search_add_start(search, state, tick, held);
    }
}

Search *search_begin_model(Model *model, SearchLimits limits)
{
    Search *search = heap_alloc(1, sizeof *search);
    limits.threads = limits.threads > 1 ? limits.threads : 1;
    search->limits = limits;
    search->budget.limit = limits.most_bytes;
    search->shared = (SharedState){model, .law = limits.law, .tree = tree_new(model->state_size)};
    search->pool = thread_pool_new(limits.threads - 1);
    search->workers = heap_alloc((size_t)limits.threads, sizeof(SearchWorker));
    for (int i = 0; i < limits.threads; i++) {
        search->workers[i] =
            (SearchWorker){model->open(model),
                           {heap_alloc(1, model->state_size), heap_alloc(1, model->state_size)}};
    }
    return search;
}

void search_follow(Search *search, RouteTrace trace)
{
    search->retracing = (Retracing){trace};
}

bool search_set_up(Search *search)
{
    Model *model = search->shared.model;
    if (search->crowding) {
        return false;
    }
    if (model->prepare && model->prepare(model, false, &search->budget)) {
        return true;
    }
    search->cell_count = CELLS_WITH_NO_GUIDE;
    if (model->guide) {
        search->result.field = model->guide->measure_distances(model);
        search->cell_count = search->result.field.columns * search->result.field.rows;
    }
    size_t cells = (size_t)search->cell_count;
    budget_claim(&search->budget, cells * (4 + KINDS_OF_ENTRY) * sizeof(uint32_t));
    search->first_in_cell = heap_alloc(cells, sizeof(uint32_t));
    search->crowding = heap_alloc(KINDS_OF_ENTRY * cells, sizeof(uint32_t));
    search_restart(search, NULL, 0, 0, search->shared.aim);
    return true;
}

Search *search_begin_from_states(Model *model, SearchLimits limits)
{
    Search *search = search_begin_model(model, limits);
    search->shared.aim.lists_milestones = true;
    while (search_set_up(search)) {
    }
    return search;
}

const void *search_next_milestone(Search *search)
{
    return search->round.under_way || search->milestones_given == search->milestone_count
               ? NULL
               : node_state(
                     node_at(&search->shared.tree, search->milestones[search->milestones_given++]));
}

Script search_milestone_route(const Search *search)
{
    return tree_route(&search->shared.tree, search->milestones[search->milestones_given - 1]);
}

// False once the task is done.
static bool work_on_task(const Search *search, Task *task, int worker)
{
    static void (*const WORK[])(Task *) = {[TASK_EXPAND] = task_expand,
                                           [TASK_WAIT] = task_wait,
                                           [TASK_HILL_CLIMB] = task_hill_climb,
                                           [TASK_RANDOM_WALK] = task_random_walk};
    task->shared = &search->shared;
    task->worker = &search->workers[worker];
    if (!task->paused) {
        task->candidate_count = 0;
        task->nodes = 0;
        if (search->shared.aim.everywhere) {
            memset(task->pickups, 0, sizeof task->pickups);
        }
    }
    WORK[task->kind](task);
    return task->paused;
}

static void do_task(void *argument, int index, int worker)
{
    Search *search = argument;
    while (work_on_task(search, &search->tasks[search->round.done + index], worker)) {
    }
}

// As many tasks are made ready at once as the model has room for, which is usually all.
static void make_tasks_ready(Search *search)
{
    Round *round = &search->round;
    for (; round->ready < search->task_count; round->ready++) {
        int32_t tick = node_at(&search->shared.tree, search->tasks[round->ready].node)->tick;
        if (!need_ticks(search, tick, tick + MOST_MOVE_TICKS, round->ready == round->done)) {
            break;
        }
    }
    search->budget.spent |= round->ready == round->done;
}

bool search_work_on_round(Search *search)
{
    Round *round = &search->round;
    round->under_way = true;
    if (round->done == round->ready && round->done < search->task_count && !search->budget.spent) {
        make_tasks_ready(search);
    }
    if (round->ready - round->done > 1 && search->limits.threads > 1) {
        thread_pool_start(search->pool, round->ready - round->done, do_task, search);
        thread_pool_finish(search->pool);
        round->done = round->ready;
    } else if (round->done < round->ready) {
        round->done += !work_on_task(search, &search->tasks[round->done], 0);
    } else if (round->merged < search->task_count && !search->budget.spent) {
        round->nodes += search->tasks[round->merged].nodes;
        merge_task(search, &search->tasks[round->merged++]);
    } else {
        if (search->limits.tally) {
            atomic_fetch_add(search->limits.tally, round->nodes);
        }
        search->rounds++;
        *round = (Round){0};
    }
    return round->under_way;
}

static const Model *reference_of(const Search *search)
{
    const Model *model = search->shared.model;
    return model->reference ? model->reference : model;
}

static void begin_proof(Search *search)
{
    const Model *model = reference_of(search);
    search->proof =
        (RouteProof){model->open(model), tree_route(&search->shared.tree, search->won_at)};
    model->reset(search->proof.game, &(Observation){0});
}

static void end_proof(Search *search)
{
    reference_of(search)->close(search->proof.game);
    script_free(&search->proof.route);
    free(search->proof.trace.steps);
    search->proof.game = NULL;
}

// False once the route has won or failed. A failed one is forgotten, and the search goes on.
static bool go_on_proving(Search *search)
{
    RouteProof *proof = &search->proof;
    Observation seen = {0};
    for (int i = 0; seen.at.fate == FATE_ALIVE && proof->tick < script_ticks(&proof->route); i++) {
        if (i == PROOF_TICKS_A_SLICE) {
            return true;
        }
        Input input = script_input(&proof->route, proof->tick++);
        reference_of(search)->step(proof->game, input, &seen);
        if (search->limits.keeps_trace) {
            *APPEND(proof->trace.steps, proof->trace.count) =
                (TracedStep){input, seen.at, seen.speed};
        }
        proof->went_outside |= seen.at.is_outside;
    }
    if (seen.at.fate == FATE_WON) {
        script_cut(&proof->route, proof->tick);
        search->result.verdict = VERDICT_BEATABLE;
        search->result.route = proof->route;
        search->result.leaves_top = proof->went_outside;
        search->result.closest = seen.at.position;
        search->result.trace = proof->trace;
        proof->route = (Script){0};
        proof->trace = (RouteTrace){0};
    } else {
        search->won_at = NO_NODE;
    }
    end_proof(search);
    return false;
}

// Works on the round, and then on replaying any route that it has found. False once both are done.
static bool work_or_prove(Search *search)
{
    const Aim *aim = &search->shared.aim;
    if (search->proof.game) {
        return go_on_proving(search);
    }
    if ((!search->round.under_way && !schedule_round(search)) || search_work_on_round(search)) {
        return true;
    }
    if (search->won_at == NO_NODE || aim->everywhere || aim->lists_milestones) {
        return false;
    }
    if (aim->from_state) {
        search->result.verdict = VERDICT_BEATABLE;
        return false;
    }
    begin_proof(search);
    return true;
}

bool search_go_on(Search *search)
{
    SearchResult *result = &search->result;
    const SearchLimits *limits = &search->limits;
    if (search->over) {
        return false;
    }
    if (search_set_up(search) || work_or_prove(search)) {
        return true;
    }
    if (result->verdict == VERDICT_BEATABLE) {
        search->over = true;
    } else if (limits->cancel && atomic_load(limits->cancel)) {
        result->verdict = VERDICT_CANCELLED;
    } else if (search->budget.spent || search->task_count > 0) {
        result->out_of_memory = search->budget.spent;
        result->out_of_time = limits->deadline > 0 && system_seconds() > limits->deadline;
        bool idle = limits->most_idle_nodes > 0 &&
                    result->nodes - result->progress_nodes > limits->most_idle_nodes;
        if (result->out_of_memory || result->out_of_time || idle ||
            result->nodes - search->first_nodes >= limits->most_nodes) {
            result->verdict = VERDICT_OUT_OF_BUDGET;
        }
    }
    search->over |= search->task_count == 0 || result->verdict != VERDICT_NOT_FOUND;
    return !search->over;
}

SearchResult search_so_far(const Search *search)
{
    SearchResult result = search->result;
    result.route = (Script){0};
    result.trace = (RouteTrace){0};
    result.field = (DistanceField){0};
    return result;
}

SearchResult search_end(Search *search)
{
    Model *model = search->shared.model;
    if (search->proof.game) {
        end_proof(search);
    }
    thread_pool_free(search->pool);
    for (int i = 0; i < search->limits.threads; i++) {
        model->close(search->workers[i].game);
        free(search->workers[i].spare_states[0]);
        free(search->workers[i].spare_states[1]);
    }
    if (model->destroy) {
        model->destroy(model);
    }
    for (int i = 0; i < MOST_TASKS; i++) {
        free(search->tasks[i].candidates);
        free(search->tasks[i].paused);
    }
    hash_set_free(&search->shared.seen, &search->budget);
    hash_set_free(&search->shared.stood, &search->budget);
    queue_free(&search->queue, &search->budget);
    queue_free(&search->spare_queue, &search->budget);
    tree_free(&search->shared.tree);
    free(search->milestones);
    free(search->targets.items);
    free(search->workers);
    free(search->first_in_cell);
    free(search->crowding);
    free(search->pushes);
    SearchResult result = search->result;
    free(search);
    return result;
}

void search_result_free(SearchResult *result)
{
    script_free(&result->route);
    free(result->trace.steps);
    result->trace = (RouteTrace){0};
    field_free(&result->field);
    free(result->pickups);
    result->pickups = NULL;
}
