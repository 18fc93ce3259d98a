// Whether each coin that can be taken can also be kept: whether the player can go on from it to the
// goal without dying. Where no goal can be reached, it is enough to live and stand still.
#include "way_on.h"

enum { RETRY_CORE_UNITS = 24, RETRY_WINDOW_UNITS = 64 };

// Each is done for every coin in doubt, before the next.
typedef enum {
    COIN_TASK_AFTER,  // look for a way to win from just after each taking
    COIN_TASK_BEFORE, // and from before it, so that the next has something near to aim for
    COIN_TASK_RETRY,  // take it in other ways
    COIN_TASK_DEATH,  // look for a way to die
    COIN_TASK_COUNT
} CoinTask;

static const ReachEdge *edge_of(const Explorer *explorer, int32_t taking)
{
    return &explorer->graph.edges[explorer->takings[taking].edge];
}

static bool has_died_before(const Explorer *explorer, int32_t taking)
{
    return explorer_node(explorer, edge_of(explorer, taking)->from)->has_died;
}

// An edge that takes the coin with no death before, and leads on; or NONE.
static int32_t taking_that_leads_on(const Explorer *explorer, int coin, Ending ending)
{
    uint64_t needs = 0;
    for (int32_t i = explorer->coins[coin].first_taking; i != NONE; i = explorer->takings[i].next) {
        if (!has_died_before(explorer, i) &&
            reach_graph_leads_on(&explorer->graph, edge_of(explorer, i), ending, &needs)) {
            return explorer->takings[i].edge;
        }
    }
    return NONE;
}

static bool is_in_doubt(const Explorer *explorer, int coin)
{
    return explorer->coins[coin].is_taken &&
           taking_that_leads_on(explorer, coin, ENDING_WIN) == NONE;
}

// A coin that leaves the player alive and stuck is reached. It is the trap that is at fault.
CoinReach coin_reach(const Explorer *explorer, int coin, int32_t *edge)
{
    const CoinNotes *notes = &explorer->coins[coin];
    *edge = taking_that_leads_on(explorer, coin, ENDING_WIN);
    if (*edge != NONE) {
        return COIN_REACHED;
    }
    if (notes->first_taking == NONE || explorer->is_cut_short) {
        return COIN_UNREACHED;
    }
    *edge = taking_that_leads_on(explorer, coin, ENDING_ANY);
    bool dies = *edge != NONE || !notes->is_taken;
    *edge = *edge != NONE ? *edge : explorer->takings[notes->first_taking].edge;
    return dies ? COIN_ONLY_BY_DYING : COIN_REACHED;
}

static bool seek_from_takings(Explorer *explorer, int coin, CoinTask task)
{
    Ending ending = task == COIN_TASK_DEATH ? ENDING_ANY : ENDING_WIN;
    NodeList nodes = {0};
    int32_t visit = ++explorer->graph.visits;
    for (int32_t i = explorer->coins[coin].first_taking; i != NONE; i = explorer->takings[i].next) {
        const ReachEdge *edge = edge_of(explorer, i);
        int32_t index = task == COIN_TASK_BEFORE ? explorer_node(explorer, edge->from)->last_anchor
                        : edge->dies             ? NONE
                                                 : edge->to;
        ReachNode *node = index == NONE ? NULL : explorer_node(explorer, index);
        if (node && !node->has_died && node->visit != visit && way_on_is_open(node, ending)) {
            node->visit = visit;
            node_list_add(&nodes, index, &explorer->budget);
        }
    }
    return way_on_seek_any(explorer, nodes, ending);
}

static uint64_t finds_coin_kept(const Errand *errand, ErrandStep step)
{
    const Explorer *explorer = errand->explorer;
    ErrandNotes *notes = step.notes;
    for (int coin = next_coin_taken(step.seen->pickups, 0); coin < explorer->question.coin_count;
         coin = next_coin_taken(step.seen->pickups, coin + 1)) {
        if (explorer->coins[coin].is_sought &&
            (notes->coin == NONE || !explorer->coins[notes->coin].is_sought)) {
            notes->coin = coin;
            notes->changes = (uint32_t)coin + 1;
        }
    }
    if (notes->coin == NONE) {
        errand_keep_within(errand, step);
    } else if (!explorer->coins[notes->coin].is_sought) {
        step.seen->at.fate = FATE_DEAD;
    } else if (errand_leads_on(errand, step, ENDING_WIN, false)) {
        return hash_mix(1, (uint64_t)notes->coin << 8) | 1;
    }
    return 0;
}

static bool all_are_kept(Errand *errand)
{
    Explorer *explorer = errand->explorer;
    bool any = false;
    for (int coin = 0; coin < explorer->question.coin_count; coin++) {
        CoinNotes *notes = &explorer->coins[coin];
        notes->is_sought = notes->is_sought && is_in_doubt(explorer, coin);
        any |= notes->is_sought;
    }
    return !any;
}

static const ErrandKind KEEP_COINS = {finds_coin_kept, all_are_kept};

static Box round_coin(const Explorer *explorer, int coin, double units)
{
    Box spot = box_of_point(edge_of(explorer, explorer->coins[coin].first_taking)->end);
    for (int i = 0; i < explorer->first_checkpoint; i++) {
        const Target *target = &explorer->targets.items[i];
        if (target->kind == TARGET_PICKUP && target->index == coin) {
            return box_grown(target->box, explorer_units(explorer, units));
        }
    }
    return box_grown(spot, explorer_units(explorer, units));
}

// One errand serves all the coins in doubt that are near this one.
static bool retry(Explorer *explorer, int first)
{
    if (explorer->coins[first].is_retried) {
        return false;
    }
    Errand *errand = errand_begin(explorer, &KEEP_COINS);
    errand_start_within(errand, round_coin(explorer, first, RETRY_WINDOW_UNITS));
    errand_add_stepping_stones(errand);
    Box core = round_coin(explorer, first, RETRY_CORE_UNITS);
    for (int coin = 0; coin < explorer->question.coin_count; coin++) {
        CoinNotes *notes = &explorer->coins[coin];
        notes->is_sought = !notes->is_retried && is_in_doubt(explorer, coin) &&
                           box_holds(core, round_coin(explorer, coin, 0));
        notes->is_retried |= notes->is_sought;
        if (notes->is_sought) {
            errand_add_target(errand, (Target){TARGET_THING, round_coin(explorer, coin, 0)}, true);
        }
    }
    return true;
}

bool coins_go_on(Explorer *explorer)
{
    int count = explorer->question.coin_count;
    if (explorer->next_coin_task == COIN_TASK_COUNT * count) {
        return false;
    }
    int coin = explorer->next_coin_task % count;
    CoinTask task = (CoinTask)(explorer->next_coin_task / count);
    bool is_open =
        is_in_doubt(explorer, coin) &&
        (task != COIN_TASK_DEATH || taking_that_leads_on(explorer, coin, ENDING_ANY) == NONE);
    if (!is_open || !(task == COIN_TASK_RETRY ? retry(explorer, coin)
                                              : seek_from_takings(explorer, coin, task))) {
        explorer->next_coin_task++;
    }
    return true;
}
