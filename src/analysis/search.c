#include "search.h"

#include "hash.h"
#include "heap.h"
#include "player/choices.h"
#include "player/jump.h"
#include "search/frontier.h"
#include "search/seen.h"
#include "search/state_key.h"
#include "search/timeline.h"
#include "step.h"

#include <math.h>
#include <stdlib.h>

const char *const VERDICT_NAMES[] = {"beatable", "not_found", "out_of_budget", "cancelled"};

// Most levels fall to the first, coarse pass. Each pass may go on until its share of the node
// limit is used, counted from the start of the search. A small limit is not worth sharing out.
static const struct {
    Resolution resolution;
    double share;
} PASSES[] = {
    {{10, 1, 3, 1.0 / 12, 0.3, 20}, 0.2},
    {{5, 2, 5, 1.0 / 24, 0.2, 12}, 0.45},
    {{2, 2, 6, 1.0 / 40, 0.15, 8}, 1},
};

enum { UNSHARED_NODES = 1000000 };
enum { LONGEST_MOVE_SECONDS = 30, LONGEST_IDLE_SECONDS = 1, COST_OF_A_CELL = 6 };

typedef struct {
    const Level *level;
    const Tuning *tuning;
    SearchLimits limits;
    Budget budget;
    Timeline timeline;
    Keyer keyer;
    Level bare;  // the level without coins and checkpoints, which no route depends on
    Coins coins; // so this stays empty
    Finding finding;
    uint32_t least_distance;

    // Of the pass under way.
    const Resolution *resolution;
    int hold_ticks;
    Seen seen;
    Frontier frontier;
    uint32_t *crowding; // states kept in each cell of the field
    uint32_t goal_step;
} Search;

// One input being held from one node.
typedef struct {
    const Node *from;
    Input input;
    Node node; // where it has got to
    MoversView movers;
} Move;

// Best first: nearest to the goal, but shy of cells that it has tried a lot. The second part gets
// it out of dead ends, and along routes that lead away from the goal.
static void keep(Search *search, const Move *move, Node node)
{
    Field *field = &search->finding.field;
    int cell = field_cell(field, node.player.body.position);
    field->visits[cell]++;
    if (field->distances[cell] < search->least_distance) {
        search->least_distance = field->distances[cell];
        search->finding.closest = node.player.body.position;
    }
    node.step = frontier_add_step(&search->frontier, move->from->step, move->input,
                                  node.tick - move->from->tick, &search->budget);
    uint32_t cost = COST_OF_A_CELL * field->distances[cell] + search->crowding[cell]++;
    frontier_push(&search->frontier, &node, cost, &search->budget);
}

// The last tick on a ledge, and the last of coyote time, are where the longest jumps start. They
// would fall between two moves, so they are kept as nodes of their own, told apart more finely.
static void keep_if_last_chance(Search *search, const Move *move, const Node *before)
{
    const Player *was = &before->player;
    if (!choices_passed_ledge(was, &move->node.player) || before->tick == move->from->tick) {
        return;
    }
    Resolution finer = *search->resolution;
    finer.cell_px = 0.5;
    finer.run_steps *= 4;
    bool near_movers;
    uint64_t key =
        state_key(&search->keyer, &finer, was, &move->movers, before->tick, &near_movers);
    if (seen_add(&search->seen, hash_mix(key, 1), &search->budget)) {
        keep(search, move, *before);
    }
}

// Holds the input for one span, or until something happens that calls for a new choice. False if
// the move leads no further.
static bool advance(Search *search, Move *move)
{
    Node *node = &move->node;
    for (int i = 0; i < search->hold_ticks; i++) {
        bool could_jump = jump_has_footing(&node->player);
        Node before;
        if (could_jump) {
            before = *node;
        }
        if (!timeline_at(&search->timeline, ++node->tick, &move->movers, &search->budget)) {
            return false;
        }
        Events events = {0};
        player_step(&node->player, &search->coins, &move->movers, &search->bare, search->tuning,
                    move->input, &events);
        if (node->player.state == PLAYER_FINISHED) {
            search->goal_step = frontier_add_step(&search->frontier, move->from->step, move->input,
                                                  node->tick - move->from->tick, &search->budget);
        }
        if (node->player.state != PLAYER_ALIVE) {
            return false;
        }
        if (could_jump) {
            keep_if_last_chance(search, move, &before);
            node->committed |= events_have(events, EVENT_JUMP);
        }
        if (choices_reopened(events)) {
            node->committed = false;
            break;
        }
    }
    return true;
}

// A slow move may not leave its key in one span. It is held until it does, which is also how the
// search waits for a lift.
static void try_move(Search *search, const Node *from, uint64_t from_key, Input input)
{
    Move move = {.from = from, .input = input, .node = *from};

    // A full jump is followed to its end even through states that were seen. Otherwise a slightly
    // worse jump that got there first would shut out the one that clears the gap by a pixel.
    move.node.committed =
        from->committed && choices_keep_jumping(&from->player, input, search->tuning);
    for (Vec last = from->player.body.position; advance(search, &move);
         last = move.node.player.body.position) {
        search->finding.nodes++;
        bool near_movers;
        uint64_t key = state_key(&search->keyer, search->resolution, &move.node.player,
                                 &move.movers, move.node.tick, &near_movers);
        if (key != from_key) {
            if (seen_add(&search->seen, key, &search->budget) || move.node.committed) {
                keep(search, &move, move.node);
            }
            return;
        }
        Vec now = move.node.player.body.position;
        bool still = fabs(now.x - last.x) + fabs(now.y - last.y) < SKIN;
        double patience = !still ? LONGEST_MOVE_SECONDS : near_movers ? LONGEST_IDLE_SECONDS : 0;
        if (move.node.tick - from->tick >= tuning_ticks(search->tuning, patience)) {
            return;
        }
    }
}

static void expand(Search *search, const Node *node)
{
    MoversView movers;
    if (!timeline_at(&search->timeline, node->tick, &movers, &search->budget)) {
        return;
    }
    bool near_movers;
    uint64_t key = state_key(&search->keyer, search->resolution, &node->player, &movers, node->tick,
                             &near_movers);
    StepContext context = step_context_of(search->level, movers.platforms, search->tuning);
    Input moves[MOST_CHOICES];
    int count = choices_list(&node->player, &context, moves);
    for (int i = 0; i < count && search->goal_step == NO_STEP; i++) {
        try_move(search, node, key, moves[i]);
    }
}

// The only way to `beatable`: the inputs are played from the start, through world_step itself.
// Takes over the route, and keeps it, up to the goal, if it gets there.
static bool accept_route(Search *search, Script route)
{
    World world;
    world_start(&world, search->level, search->tuning);
    while (world.tick < script_ticks(&route) && world.player.state != PLAYER_FINISHED) {
        Events events;
        world_step(&world, search->level, search->tuning, script_input(&route, world.tick),
                   &events);
    }
    if (world.player.state != PLAYER_FINISHED) {
        script_free(&route);
        return false;
    }
    script_cut(&route, world.tick);
    search->finding.route = route;
    search->finding.closest = world.player.body.position;
    return true;
}

static Verdict explore(Search *search, int64_t most_nodes)
{
    enum { TALLY_EVERY = 50000 };
    World world;
    world_start(&world, search->level, search->tuning);
    Node start = {.player = world.player, .step = NO_STEP};
    keep(search, &(Move){.from = &start}, start);

    int64_t tallied = search->finding.nodes;
    for (Node node;
         !search->budget.spent && frontier_pop(&search->frontier, &node, &search->budget);) {
        expand(search, &node);
        if (search->goal_step != NO_STEP &&
            accept_route(search, frontier_route(&search->frontier, search->goal_step))) {
            return VERDICT_BEATABLE;
        }
        search->goal_step = NO_STEP;
        if (search->limits.cancel && atomic_load(search->limits.cancel)) {
            return VERDICT_CANCELLED;
        }
        if (search->finding.nodes >= most_nodes) {
            return VERDICT_OUT_OF_BUDGET;
        }
        if (search->limits.tally && search->finding.nodes - tallied >= TALLY_EVERY) {
            atomic_fetch_add(search->limits.tally, search->finding.nodes - tallied);
            tallied = search->finding.nodes;
        }
    }
    return search->budget.spent ? VERDICT_OUT_OF_BUDGET : VERDICT_NOT_FOUND;
}

static Verdict run_pass(Search *search, int pass)
{
    const Field *field = &search->finding.field;
    search->resolution = &PASSES[pass].resolution;
    search->hold_ticks =
        (int)max_of(tuning_ticks(search->tuning, search->resolution->hold_seconds), 1);
    search->frontier = frontier_new();
    search->crowding =
        heap_alloc((size_t)field->columns * (size_t)field->rows, sizeof *search->crowding);
    search->goal_step = NO_STEP;

    double most = (double)search->limits.most_nodes;
    Verdict verdict =
        explore(search, (int64_t)max_of(PASSES[pass].share * most, min_of(most, UNSHARED_NODES)));

    free(search->crowding);
    frontier_free(&search->frontier, &search->budget);
    seen_free(&search->seen, &search->budget);
    return verdict;
}

static Verdict run_passes(Search *search)
{
    Field *field = &search->finding.field;
    *field = field_new(search->level);
    budget_claim(&search->budget,
                 (size_t)field->columns * (size_t)field->rows * 3 * sizeof(uint32_t));
    timeline_start(&search->timeline, search->level, search->tuning);
    keyer_start(&search->keyer, search->level, search->tuning);

    Verdict verdict = VERDICT_NOT_FOUND;
    for (int pass = 0; pass < COUNT_OF(PASSES); pass++) {
        verdict = run_pass(search, pass);
        if (verdict == VERDICT_BEATABLE || verdict == VERDICT_CANCELLED || search->budget.spent) {
            break;
        }
    }
    search->finding.out_of_memory = verdict == VERDICT_OUT_OF_BUDGET && search->budget.spent;
    timeline_free(&search->timeline, &search->budget);
    return verdict;
}

static Script copy_of(const Script *script)
{
    Script copy = {0};
    for (int i = 0; i < script->count; i++) {
        script_add(&copy, script->spans[i].input, script->spans[i].end - script_ticks(&copy));
    }
    return copy;
}

Finding search_level(const Level *level, const Tuning *tuning, const Script *hint,
                     SearchLimits limits)
{
    Search *search = heap_alloc(1, sizeof *search);
    search->level = level;
    search->bare = *level;
    search->bare.sets[BOXES_COIN] = search->bare.sets[BOXES_CHECKPOINT] = (BoxSet){0};
    search->tuning = tuning;
    search->limits = limits;
    search->budget.limit = limits.most_bytes;
    search->least_distance = UINT32_MAX;

    search->finding.by_hint = hint && accept_route(search, copy_of(hint));
    search->finding.verdict = search->finding.by_hint ? VERDICT_BEATABLE : run_passes(search);
    Finding finding = search->finding;
    free(search);
    return finding;
}

void finding_free(Finding *finding)
{
    script_free(&finding->route);
    field_free(&finding->field);
}

int route_points(const Level *level, const Tuning *tuning, const Script *route, Vec *points,
                 int room)
{
    int64_t ticks = script_ticks(route);
    int64_t every = ticks / (room - 2) + 1;
    World world;
    world_start(&world, level, tuning);
    int count = 0;
    while (ticks > 0 && world.tick <= ticks) {
        if (world.tick % every == 0 || world.tick == ticks) {
            points[count++] = world.player.body.position;
        }
        Events events;
        world_step(&world, level, tuning, script_input(route, world.tick), &events);
    }
    return count;
}
