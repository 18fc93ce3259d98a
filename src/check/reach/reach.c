// An explorer's life, and the order of its stages.
#include "heap.h"
#include "play.h"
#include "system.h"

Explorer *reach_begin(Model *model, ReachQuestion question)
{
    Explorer *explorer = heap_alloc(1, sizeof *explorer);
    explorer->model = model;
    explorer->hooks = model->reach_guide ? *model->reach_guide : (ReachGuide){0};
    explorer->question = question;
    explorer->budget.limit = question.limits.most_bytes;
    explorer->game = model->open(model);
    explorer->graph = (ReachGraph){.state_size = model->state_size, .budget = &explorer->budget};
    explorer->anchor_keys.is_numbered = true;
    explorer->coins = heap_alloc((size_t)question.coin_count, sizeof(CoinNotes));
    for (int i = 0; i < question.coin_count; i++) {
        explorer->coins[i].first_taking = NONE;
    }
    return explorer;
}

static bool prepare_go_on(Explorer *explorer)
{
    Model *model = explorer->model;
    Budget *budget = &explorer->budget;
    if (explorer->is_prepared || (model->prepare && model->prepare(model, true, budget))) {
        return !explorer->is_prepared;
    }
    explorer->is_prepared = true;
    if (model->guide) {
        DistanceField *field = &explorer->field;
        *field = model->guide->measure_distances(model);
        budget_claim(budget, (size_t)field->columns * (size_t)field->rows * 3 * sizeof(uint32_t));
    }
    if (model->guide && model->guide->list_targets) {
        model->guide->list_targets(model, &explorer->field, &explorer->targets, budget);
    }
    explorer->first_checkpoint = explorer->targets.count;
    if (explorer->hooks.list_checkpoints) {
        explorer->hooks.list_checkpoints(model, &explorer->targets, budget);
    }
    explorer->settled_tick = explorer->hooks.settled_tick ? explorer->hooks.settled_tick(model) : 0;
    play_add_start(explorer);
    return true;
}

// A later stage may find new ground, and then the earlier ones have more to do.
static bool (*const STAGES[])(Explorer *) = {
    prepare_go_on,   sweep_go_on,   errand_go_on, route_go_on, suspects_go_on,
    unreached_go_on, fragile_go_on, gaps_go_on,   coins_go_on, respawns_go_on};

// What was found within the limit of nodes is still confirmed. Past the others, nothing more is
// done.
bool reach_go_on(Explorer *explorer)
{
    const SearchLimits *limits = &explorer->question.limits;
    if (explorer->budget.spent || (limits->cancel && atomic_load(limits->cancel)) ||
        (limits->deadline > 0 && system_seconds() > limits->deadline)) {
        explorer->is_cut_short = true;
        return false;
    }
    for (int i = 0; i < COUNT_OF(STAGES) && !explorer->is_cut_short && !explorer->confirmation;
         i++) {
        if (STAGES[i](explorer) || explorer->budget.spent) {
            return true;
        }
    }
    errand_end(explorer);
    return confirm_go_on(explorer);
}

static Reach answers_of(Explorer *explorer)
{
    Reach reach = {.confirmed = confirm_end(explorer), .out_of_memory = explorer->budget.spent};
    explorer->is_cut_short |= !reach.confirmed;
    reach.finished = !explorer->is_cut_short;
    for (int coin = 0; coin < explorer->question.coin_count; coin++) {
        *APPEND(reach.coins, reach.coin_count) = coin_reach(explorer, coin, &(int32_t){0});
    }
    for (int i = 0; explorer->question.places && i < explorer->place_count; i++) {
        *APPEND(reach.places, reach.place_count) = explorer->places[i].place;
    }
    if (explorer->question.traps) {
        traps_list(explorer, &reach);
    }
    return reach;
}

Reach reach_end(Explorer *explorer)
{
    Budget *budget = &explorer->budget;
    errand_end(explorer);
    Reach reach = answers_of(explorer);
    unreached_free(explorer);
    fragile_free(explorer);
    reach_graph_free(&explorer->graph);
    field_free(&explorer->field);
    hash_set_free(&explorer->anchor_keys, budget);
    hash_set_free(&explorer->seen, budget);
    hash_set_free(&explorer->tiles, budget);
    queue_free(&explorer->unswept, budget);
    queue_free(&explorer->unlinked, budget);
    queue_free(&explorer->suspects, budget);
    free(explorer->targets.items);
    free(explorer->anchors.items);
    free(explorer->places);
    free(explorer->coins);
    free(explorer->takings);
    free(explorer->respawns);
    explorer->model->close(explorer->game);
    if (explorer->model->destroy) {
        explorer->model->destroy(explorer->model);
    }
    free(explorer);
    return reach;
}

void reach_free(Reach *reach)
{
    free(reach->coins);
    free(reach->places);
    free(reach->traps);
    *reach = (Reach){0};
}
