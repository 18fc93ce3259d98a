#include "tour.h"

#include "hangtime/distances.h"
#include "heap.h"
#include "leg.h"
#include "playback.h"
#include "search/search_state.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

// When a pass has backed up to the spawn, the next one takes up its best route and tries harder.
static const struct {
    int64_t most_idle_nodes; // in a leg; 0 is no limit
    double safe_seconds;
    bool only_with_movers;
} PASSES[] = {{12000, 0.4}, {0, 0.4}, {0, 4, true}};

// Where a leg ends. The first stop is the spawn, and has no leg.
typedef struct {
    void *state;
    Script leg;
    int32_t tick;
    Input held;
    uint64_t place; // 0 in the air
} Stop;

typedef struct {
    Stop *items;
    int count;
} Stops;

struct Tour {
    const Level *level;
    const Tuning *tuning;
    SearchLimits limits;
    Search *search; // one serves all the legs
    bool *open;     // for each cell of its field
    LegRules rules;
    DeadEnds dead_ends;
    int pass;
    Stops stops;

    Stops best; // the stops of the failure that had the most coins
    int best_count;
    Vec closest;
    CoinSet touched;  // by any leg
    uint32_t *visits; // of the legs that failed

    Script route; // once it has every coin
    Playback proof;
    Verdict verdict;
    bool over;
};

static int total(const Tour *tour)
{
    return tour->dead_ends.coins;
}

static size_t cell_count(const Tour *tour)
{
    return (size_t)tour->search->cell_count;
}

static CoinsTaken taken_at(const Tour *tour, const Stop *stop)
{
    CoinGame *game = tour->search->workers[0].game;
    tour->search->shared.model->load(game, stop->state, &(Observation){0});
    return game->taken;
}

static Stop *last_stop(const Stops *stops)
{
    return &stops->items[stops->count - 1];
}

static void add_stop(const Tour *tour, Stops *stops, Stop stop)
{
    size_t size = tour->search->shared.model->state_size;
    stop.state = memcpy(heap_alloc(1, size), stop.state, size);
    stop.leg = script_copy(&stop.leg);
    *APPEND(stops->items, stops->count) = stop;
}

static void drop_last_stop(Stops *stops)
{
    free(last_stop(stops)->state);
    script_free(&last_stop(stops)->leg);
    stops->count--;
}

static void free_stops(Stops *stops)
{
    while (stops->count > 0) {
        drop_last_stop(stops);
    }
    free(stops->items);
    stops->items = NULL;
}

static void copy_stops(const Tour *tour, Stops *to, const Stops *from, int count)
{
    free_stops(to);
    for (int i = 0; i < count; i++) {
        add_stop(tour, to, from->items[i]);
    }
}

static void stop_at_node(Tour *tour, uint32_t index)
{
    const SharedState *shared = &tour->search->shared;
    const Node *node = node_at(&shared->tree, index);
    Stop stop = {(void *)node_state(node), tree_route(&shared->tree, index), node->tick,
                 node->input};
    if (posture_can_stay(node->at.posture)) {
        stop.place = place_key(node->at.position, node->at.down, &shared->model->scale);
    }
    add_stop(tour, &tour->stops, stop);
    script_free(&stop.leg);
}

static void head_for(Tour *tour, const CoinSet *wanted)
{
    const Box *coins = tour->level->sets[BOXES_COIN].boxes;
    Box *boxes = heap_alloc((size_t)total(tour), sizeof *boxes);
    int count = 0;
    for (int i = 0; i < total(tour); i++) {
        if (bits_have(wanted->words, i)) {
            boxes[count++] = coins[i];
        }
    }
    distances_aim_at(&tour->search->result.field, tour->open, boxes, count);
    free(boxes);
}

static void begin_leg(Tour *tour)
{
    Search *search = tour->search;
    const Stop *stop = last_stop(&tour->stops);
    CoinsTaken taken = taken_at(tour, stop);
    CoinSet wanted = dead_ends_wanted(&tour->dead_ends, &taken.set);
    head_for(tour, &wanted);
    tour->rules = (LegRules){&tour->dead_ends, taken.count,
                             tuning_ticks(tour->tuning, PASSES[tour->pass].safe_seconds),
                             .tells_coins_apart = tour->pass > 0};
    search->limits.most_nodes = tour->limits.most_nodes - search->result.nodes;
    search->limits.most_idle_nodes =
        tour->pass > 0 ? tour->limits.most_idle_nodes : PASSES[0].most_idle_nodes;
    search_restart(search, stop->state, stop->tick, stop->held, (Aim){.from_state = true});
    memcpy(search->shared.pickups, taken.set.words, sizeof taken.set.words);
}

// Returns what the leg has touched, and clears that for the next.
static CoinSet gather_touched(Tour *tour)
{
    CoinSet touched = {0};
    for (int i = 0; i < tour->search->limits.threads; i++) {
        CoinGame *game = tour->search->workers[i].game;
        coin_set_join(&touched, game->touched.words, total(tour));
        game->touched = (CoinSet){0};
    }
    coin_set_join(&tour->touched, touched.words, total(tour));
    return touched;
}

static void note_failure(Tour *tour)
{
    const SearchResult *result = &tour->search->result;
    for (size_t i = 0; i < cell_count(tour); i++) {
        tour->visits[i] += result->field.visits[i];
    }
    if ((int)tour->rules.coins_before >= tour->best_count) {
        tour->best_count = (int)tour->rules.coins_before;
        tour->closest = result->closest;
        copy_stops(tour, &tour->best, &tour->stops, tour->stops.count);
    }
}

// Learns a dead end, and drops the stops that are in it. False if that leaves none.
static bool back_up(Tour *tour, const CoinSet *touched)
{
    Stops *stops = &tour->stops;
    SharedState *shared = &tour->search->shared;
    DeadEnd *end = APPEND(tour->dead_ends.items, tour->dead_ends.count);
    *end = (DeadEnd){shared->stood, *touched, taken_at(tour, last_stop(stops)).set};
    shared->stood = (HashSet){0};

    // The failed leg may have passed by the coins that were gone. Those that were taken from a stop
    // in the dead end are within reach all the same.
    int first = stops->count - 1;
    for (int i = first - 1; i >= 0; i--) {
        const Stop *stop = &stops->items[i];
        first = stop->place && hash_set_has(&end->places, stop->place) ? i : first;
    }
    CoinSet brought = taken_at(tour, &stops->items[first]).set;
    for (int i = 0; i < coin_words(total(tour)); i++) {
        end->within_reach.words[i] |= end->taken.words[i] & ~brought.words[i];
    }
    while (stops->count > first) {
        drop_last_stop(stops);
    }
    return stops->count > 0;
}

// False if there is none. Another pause between legs means other legs, from the spawn on.
static bool begin_next_pass(Tour *tour)
{
    int next = tour->pass + 1;
    if (next == COUNT_OF(PASSES)) {
        return false;
    }
    bool has_touched_all = coin_sets_cover(&tour->touched, &tour->touched, total(tour));
    if (PASSES[next].only_with_movers && (mover_count(tour->level) == 0 || !has_touched_all)) {
        return false;
    }
    tour->pass = next;
    dead_ends_forget(&tour->dead_ends, &tour->search->budget);
    copy_stops(tour, &tour->stops, &tour->best,
               PASSES[next].only_with_movers ? 1 : tour->best.count);
    return true;
}

static void begin_proof(Tour *tour)
{
    for (int i = 0; i < tour->stops.count; i++) {
        const Script *leg = &tour->stops.items[i].leg;
        for (int s = 0; s < leg->count; s++) {
            int64_t start = s > 0 ? leg->spans[s - 1].end : 0;
            script_add(&tour->route, leg->spans[s].input, leg->spans[s].end - start);
        }
    }
    playback_begin(&tour->proof, tour->level, tour->tuning, &tour->route);
}

// The verdict that a limit of the whole tour gives; or VERDICT_NOT_FOUND if it may go on.
static Verdict limit_met(Tour *tour)
{
    const SearchLimits *limits = &tour->limits;
    SearchResult *result = &tour->search->result;
    if (limits->cancel && atomic_load(limits->cancel)) {
        return VERDICT_CANCELLED;
    }
    result->out_of_memory = tour->search->budget.spent;
    result->out_of_time = limits->deadline > 0 && system_seconds() > limits->deadline;
    bool is_idle = tour->pass > 0 && result->verdict == VERDICT_OUT_OF_BUDGET;
    return result->out_of_memory || result->out_of_time || is_idle ||
                   result->nodes >= limits->most_nodes
               ? VERDICT_OUT_OF_BUDGET
               : VERDICT_NOT_FOUND;
}

// False if the tour is over, with no route.
static bool end_leg(Tour *tour)
{
    Search *search = tour->search;
    CoinSet touched = gather_touched(tour);
    bool won = search->result.verdict == VERDICT_BEATABLE;
    if (won) {
        stop_at_node(tour, search->won_at);
        tour->rules.coins_before = taken_at(tour, last_stop(&tour->stops)).count;
        if ((int)tour->rules.coins_before == total(tour)) {
            begin_proof(tour);
            return true;
        }
    }
    tour->verdict = limit_met(tour);
    if (!won || tour->verdict != VERDICT_NOT_FOUND) {
        note_failure(tour);
    }
    if (tour->verdict != VERDICT_NOT_FOUND ||
        (!won && !back_up(tour, &touched) && !begin_next_pass(tour))) {
        return false;
    }
    begin_leg(tour);
    return true;
}

// False if there is no room even for the spawn.
static bool begin_first_leg(Tour *tour)
{
    Search *search = tour->search;
    tour->visits = heap_alloc(cell_count(tour), sizeof *tour->visits);
    tour->closest = search->result.closest;
    if (!budget_claim(&search->budget, cell_count(tour) * (sizeof *tour->visits + sizeof(bool)))) {
        tour->verdict = limit_met(tour);
        return false;
    }
    tour->open = distances_open_cells(&search->result.field, tour->level);
    stop_at_node(tour, 0);
    begin_leg(tour);
    return true;
}

Tour *tour_begin(const Level *level, const Tuning *tuning, SearchLimits limits)
{
    Tour *tour = heap_alloc(1, sizeof *tour);
    tour->level = level;
    tour->tuning = tuning;
    tour->limits = limits;
    tour->verdict = VERDICT_NOT_FOUND;
    tour->dead_ends.coins = level->sets[BOXES_COIN].count;
    tour->rules.dead_ends = &tour->dead_ends;
    tour->search =
        search_begin_model(&leg_model_new(level, tuning, limits.law, &tour->rules)->model, limits);
    return tour;
}

static bool work(Tour *tour)
{
    if (tour->proof.level) {
        return playback_go_on(&tour->proof);
    }
    if (!tour->visits) {
        return search_set_up(tour->search) || begin_first_leg(tour);
    }
    return search_go_on(tour->search) || end_leg(tour);
}

bool tour_go_on(Tour *tour)
{
    tour->over = tour->over || !work(tour);
    return !tour->over;
}

static uint8_t *list_coins(const Tour *tour)
{
    CoinSet taken =
        tour->best.count > 0 ? taken_at(tour, last_stop(&tour->best)).set : (CoinSet){0};
    uint8_t *coins = heap_alloc((size_t)total(tour), sizeof *coins);
    for (int i = 0; i < total(tour); i++) {
        coins[i] = bits_have(taken.words, i)           ? PICKUP_TAKEN
                   : bits_have(tour->touched.words, i) ? PICKUP_LEFT
                                                       : PICKUP_UNREACHED;
    }
    return coins;
}

SearchResult tour_end(Tour *tour)
{
    uint8_t *coins = list_coins(tour);
    dead_ends_forget(&tour->dead_ends, &tour->search->budget);
    SearchResult result = search_end(tour->search);
    result.verdict = tour->verdict;
    result.closest = tour->closest;
    if (playback_end(&tour->proof, &result)) {
        result.progress_nodes = result.nodes;
        free(coins);
        free(tour->visits);
    } else {
        result.pickups = coins;
        free(result.field.visits);
        result.field.visits = tour->visits;
    }
    free_stops(&tour->stops);
    free_stops(&tour->best);
    script_free(&tour->route);
    free(tour->open);
    free(tour);
    return result;
}
