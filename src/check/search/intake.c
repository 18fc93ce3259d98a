// Which of the states that a task found are kept, and how soon each gets its turn.
#include "explorer.h"

#include "mix.h"
#include "player/choices.h"

// Best first: nearest to the goal, but shy of cells that have had many turns. The second part gets
// the search out of dead ends, and along routes that lead away from the goal. Most routes need
// nothing but plain jumps from the ground, so all else waits.
enum {
    COST_OF_A_CELL = 4,
    COST_OF_NOT_BEING_FIRST = 100,
    COST_OF_A_TURN = 8,
    COST_OF_FLYING = 16,
    COST_OF_TIMING = 16,
    COST_OF_THE_SKY = 2000,
};

// In the middle of an arc, where there is no more to do than steer.
static bool is_flying(const Node *node)
{
    return node->player.mode == MODE_AIR && node->carried_on && node->player.coyote_ticks == 0;
}

static uint32_t cost_of(Search *search, const Node *node)
{
    const Field *field = &search->finding.field;
    int cell = field_cell(field, node->player.body.position);
    int kind = is_flying(node) ? 1 : node->mover >= 0 ? 2 : 0;
    uint32_t turns = search->crowding[KINDS_OF_TURN * cell + kind]++;
    uint64_t footing = hash_mix((uint64_t)cell, node->player.mode);
    bool first = kind == 0 && seen_add(&search->known.seen, footing, &search->budget);
    static const uint32_t COSTS[] = {0, COST_OF_FLYING, COST_OF_TIMING};
    return COST_OF_A_CELL * field->distances[cell] + (first ? 0 : COST_OF_NOT_BEING_FIRST) +
           COSTS[kind] + COST_OF_A_TURN * turns +
           (body_is_above(&node->player.body, search->level) ? COST_OF_THE_SKY : 0);
}

void intake_spare(Search *search, uint32_t node)
{
    Turn turn = {cost_of(search, node_at(&search->known.nodes, node)), node};
    queue_push(&search->spare_queue, turn, &search->budget);
}

static void note_visit(Search *search, uint32_t index)
{
    Node *node = node_at(&search->known.nodes, index);
    Field *field = &search->finding.field;
    int cell = field_cell(field, node->player.body.position);
    field->visits[cell]++;
    node->next_in_cell = search->first_in_cell[cell];
    search->first_in_cell[cell] = index;
    if (field->distances[cell] < search->least_distance) {
        search->least_distance = field->distances[cell];
        search->finding.closest = node->player.body.position;
    }
}

// Someone who stands where a mover comes by may wait for it, for as long as it takes to come round.
void intake_wait(Search *search, uint32_t index)
{
    const Node *node = node_at(&search->known.nodes, index);
    if (!choices_at_rest(&node->player)) {
        return;
    }
    const Gauge *gauge = &search->known.gauge;
    Box box = body_box(&node->player.body);
    Box in_reach = box_grown_by(box, vec_scale(gauge->jump, 0.8));
    int32_t ticks = 0;
    for (int i = 0; i < mover_count(search->level); i++) {
        if (box_overlaps(gauge->ranges[i].box, in_reach) &&
            choices_mind_mover(&node->player, search->level, i)) {
            ticks = (int32_t)max_of(ticks, gauge->ranges[i].cycle_ticks);
        }
    }
    Vec spot = vec_scale(node->player.body.position, 0.5); // one wait serves two places
    uint64_t key =
        hash_mix(key_of_place(spot, node->player.down, gauge), (uint64_t)ilogb(ticks + 1));
    if (ticks > 0 && seen_add(&search->known.seen, key, &search->budget)) {
        queue_push(&search->queue, (Turn){cost_of(search, node) + COST_OF_TIMING, index, ticks},
                   &search->budget);
    }
}

static uint32_t keep(Search *search, const Node *node, uint32_t parent)
{
    Node *kept = archive_add(&search->known.nodes, &search->budget);
    if (!kept) {
        return parent;
    }
    *kept = *node;
    kept->parent = parent;
    return (uint32_t)search->known.nodes.count - 1;
}

typedef enum { WORTH_NOTHING, WORTH_SPARE_TIME, WORTH_A_TURN } Worth;

static Worth judge(Search *search, const Find *find, short *mover)
{
    Known *known = &search->known;
    const Keys *keys = &find->keys;
    bool coarse = seen_add(&known->seen, keys->coarse, &search->budget);
    *mover = -1;
    for (int i = 0; i < keys->timed_count; i++) {
        if (seen_add(&known->seen, keys->timed[i], &search->budget) && !coarse) {
            *mover = keys->movers[i];
        }
    }
    if (keys->place && seen_add(&known->stood, keys->place, &search->budget)) {
        search->progress_nodes = search->finding.nodes;
        search->needs_polish = true;
    }
    bool fine = search->sparing && seen_add(&known->seen, keys->fine, &search->budget);
    if (coarse || (*mover >= 0 && !is_flying(&find->node))) {
        return WORTH_A_TURN;
    }
    return fine || *mover >= 0 ? WORTH_SPARE_TIME : WORTH_NOTHING;
}

static void queue_turns(Search *search, uint32_t index, const Find *find, Worth worth)
{
    const Node *node = node_at(&search->known.nodes, index);
    if (worth != WORTH_NOTHING) {
        note_visit(search, index);
    }
    if (worth == WORTH_A_TURN) {
        queue_push(&search->queue, (Turn){cost_of(search, node), index}, &search->budget);
    }
    if (worth != WORTH_NOTHING && search->sparing) {
        intake_spare(search, index);
    }
    if (find->wait_ticks > 0) {
        queue_push(&search->queue,
                   (Turn){cost_of(search, node) + COST_OF_TIMING, index, find->wait_ticks},
                   &search->budget);
    } else if (worth == WORTH_A_TURN) {
        intake_wait(search, index);
    }
}

// A state that is kept needs every change of input on the way to it.
void intake_task(Search *search, const Task *task)
{
    uint32_t parent = task->node;
    int pending = 0; // the first Find since `parent`
    for (int i = 0; i < task->find_count && !search->budget.spent; i++) {
        const Find *find = &task->finds[i];
        if (find->starts_run) {
            parent = task->node;
            pending = i;
        }
        short mover = -1;
        Worth worth = find->only_a_link ? WORTH_NOTHING : judge(search, find, &mover);
        if (worth == WORTH_NOTHING && !find->must_keep && !find->wins && find->wait_ticks == 0) {
            continue;
        }
        for (; pending < i; pending++) {
            const Node *link = &task->finds[pending].node;
            if (link->input != task->finds[pending + 1].node.input) {
                parent = keep(search, link, parent);
            }
        }
        parent = keep(search, &find->node, parent);
        pending = i + 1;
        node_at(&search->known.nodes, parent)->mover = mover;
        queue_turns(search, parent, find, worth);
        if (find->wins && search->won_at == NO_NODE) {
            search->won_at = parent;
        }
    }
    if (search->known.aim.everywhere) {
        coins_add_all(&search->known.coins, &task->coins);
    }
    if (task->kind == TASK_POLISH) {
        task->target->miss = min_of(task->target->miss, task->miss);
        task->target->reached |= task->miss == 0;
    }
    search->finding.nodes += task->nodes;
}

void intake_first(Search *search, const Player *player, int32_t tick)
{
    Find find = {.node = {*player, tick, .input = player->held, .mover = -1}};
    MoversView movers;
    if (timeline_at(&search->known.timeline, tick, &movers, &search->budget) &&
        keep(search, &find.node, NO_NODE) != NO_NODE) {
        keys_of(&find.keys, player, tick, &search->known.timeline, &search->known.gauge);
        queue_turns(search, 0, &find, judge(search, &find, &find.node.mover));
    }
}
