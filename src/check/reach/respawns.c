// Dying frees a player only if the goal can be reached from where they come back. That is asked of
// the spawn and of each checkpoint that was touched. Most are settled by supposing a respawn, and
// seeing that it comes to an anchor that can win. For the rest, the player really dies.
#include "sweep.h"
#include "way_on.h"

enum { MOST_TRIES = 3, SPANS_BETWEEN_TRIES = 6 };

static bool suppose_respawn(Play *play, Explorer *explorer, const Respawn *respawn)
{
    if (!play_start(play, explorer, respawn->touched)) {
        return false;
    }
    const ReachNode *touched = explorer_node(explorer, respawn->touched);
    Observation seen;
    explorer->hooks.respawn(explorer->game, &seen);
    bool has_room = play_start_probe(play, explorer, &seen, touched->tick);
    play->held = touched->held;
    return has_room;
}

// The player first does nothing. If that comes to no anchor, each plain move is tried.
static ReachEdge probe(Explorer *explorer, Respawn *respawn)
{
    Play play;
    ReachEdge edge = {.to = NONE};
    if (!suppose_respawn(&play, explorer, respawn)) {
        return edge;
    }
    respawn->trap = (Trap){play.seen.at.position, play.seen.at.down, respawn->checkpoint >= 0};
    Input choices[1 + MOST_CHOICES] = {play_idle_input(&play)};
    int count = 1 + explorer->model->choices(explorer->game, choices + 1);
    for (int i = 0; i < count && edge.to == NONE && suppose_respawn(&play, explorer, respawn);
         i++) {
        sweep_probe(&play, choices[i]);
        edge = sweep_probe_edge(&play);
    }
    return edge;
}

static uint64_t finds_death(const Errand *errand, ErrandStep step)
{
    const Explorer *explorer = errand->explorer;
    return step.seen->at.fate == FATE_DEAD &&
           explorer->hooks.checkpoint(step.game) == explorer->respawns[errand->subject].checkpoint;
}

static void take_death(Errand *errand, Play *play)
{
    int32_t node = play_keep(play, NODE_PASSING);
    errand->explorer->respawns[errand->subject].played = node;
}

static bool has_died(Errand *errand)
{
    return errand->explorer->respawns[errand->subject].played != NONE;
}

static const ErrandKind TO_DIE = {finds_death, has_died, take_death, .waits_anywhere = true};

static void begin_dying(Explorer *explorer, Respawn *respawn)
{
    respawn->step = RESPAWN_DYING;
    if (explorer_node(explorer, respawn->touched)->at.fate == FATE_DEAD) {
        respawn->played = respawn->touched;
        return;
    }
    Errand *errand = errand_begin(explorer, &TO_DIE);
    errand->subject = (int)(respawn - explorer->respawns);
    node_list_add(&errand->starts, respawn->touched, &explorer->budget);
    errand_surround_starts(errand, WAY_ON_UNITS);
    errand_add_stepping_stones(errand);
}

static void judge_probe(Explorer *explorer, Respawn *respawn)
{
    ReachEdge edge = probe(explorer, respawn);
    const ReachNode *anchor = edge.to == NONE ? NULL : explorer_node(explorer, edge.to);
    uint64_t needs = 0;
    respawn->anchor = edge.to;
    if (anchor && explorer->question.traps && way_on_seek(explorer, edge.to, ENDING_WIN)) {
        return;
    }
    edge.is_loose &= explorer->settled_tick > 0;
    if (anchor && (!explorer->question.traps ||
                   (reach_graph_leads_on(&explorer->graph, &edge, ENDING_WIN, &needs) && !needs))) {
        respawn->step = RESPAWN_FINE;
    } else if (anchor && node_is_stuck(anchor) &&
               !node_has_way(explorer_node(explorer, respawn->touched), ENDING_ANY)) {
        respawn->step = RESPAWN_TRAP; // even for a player who cannot die
    } else {
        respawn->trap.cause =
            anchor && node_has_way(anchor, ENDING_WIN) && explorer->settled_tick > 0
                ? TRAP_WHEN_LATE
                : TRAP_ALWAYS;
        begin_dying(explorer, respawn);
    }
}

// An early player can wait, so it is a late one who must be able to win.
static void come_back(Explorer *explorer, int index, int32_t tick)
{
    int32_t node = play_wait(explorer, explorer->respawns[index].played, tick, true);
    Respawn *respawn = &explorer->respawns[index];
    respawn->played = node;
    respawn->tries++;
    respawn->step = node == NONE ? RESPAWN_FINE : RESPAWN_PLAYED;
    if (node != NONE) {
        explorer_queue(explorer, node);
    }
}

// Where a creature comes by, the player may have been caught at a bad moment.
static void judge_real_respawn(Explorer *explorer, int index)
{
    Respawn *respawn = &explorer->respawns[index];
    const ReachNode *node = explorer_node(explorer, respawn->played);
    Play play;
    if (!explorer->question.traps || node_has_way(node, ENDING_WIN)) {
        respawn->step = RESPAWN_FINE;
    } else if (way_on_seek(explorer, respawn->played, ENDING_WIN)) {
        return;
    } else if (respawn->tries < MOST_TRIES && explorer->settled_tick > 0 &&
               play_start(&play, explorer, respawn->played) &&
               explorer->hooks.is_exposed(explorer->game)) {
        come_back(explorer, index,
                  node->tick + SPANS_BETWEEN_TRIES * explorer->model->scale.span_ticks);
    } else {
        respawn->step = RESPAWN_TRAP;
    }
}

static bool has_untaken_coin(const Explorer *explorer)
{
    for (int coin = 0; coin < explorer->question.coin_count; coin++) {
        if (!explorer->coins[coin].is_taken) {
            return true;
        }
    }
    return false;
}

// The spawn is known to lead to the goal, so it is in doubt only if that relies on a creature.
static bool matters(const Explorer *explorer, const Respawn *respawn)
{
    if (respawn->checkpoint < 0) {
        return explorer->question.traps && explorer_node(explorer, 0)->ways[ENDING_WIN].needs;
    }
    return explorer->question.traps || has_untaken_coin(explorer);
}

bool respawns_go_on(Explorer *explorer)
{
    int index = explorer->next_respawn;
    if (!explorer->hooks.respawn || index == explorer->respawn_count) {
        return false;
    }
    Respawn *respawn = &explorer->respawns[index];
    if (respawn->step == RESPAWN_NEW && matters(explorer, respawn)) {
        judge_probe(explorer, respawn);
    } else if (respawn->step == RESPAWN_DYING && respawn->played != NONE) {
        come_back(explorer, index, explorer->settled_tick);
    } else if (respawn->step == RESPAWN_PLAYED) {
        judge_real_respawn(explorer, index);
    } else {
        explorer->next_respawn++;
    }
    return true;
}
