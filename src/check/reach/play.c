#include "play.h"

#include <string.h>

enum { RESTLESS_BOUNCES = 3, MOST_TICKS_DEAD = 1 << 17, COIN_WORDS = MOST_PICKUPS / 64 };

uint32_t trace_step(uint32_t trace, const Observation *seen)
{
    uint64_t bits[2];
    memcpy(bits, &seen->at.position, sizeof bits);
    uint64_t hash = hash_mix(hash_mix(trace + ((uint64_t)seen->at.fate << 32), bits[0]), bits[1]);
    for (int i = 0; seen->pickups && i < COIN_WORDS; i++) {
        hash = hash_mix(hash, seen->pickups[i]);
    }
    return (uint32_t)(hash >> 32);
}

static bool begin(Play *play, Explorer *explorer, int32_t from, int32_t tick)
{
    memset(play, 0, offsetof(Play, coins));
    play->explorer = explorer;
    play->edge.from = from;
    play->ticks = 0;
    Model *model = explorer->model;
    explorer->budget.spent |=
        model->need_ticks &&
        !model->need_ticks(model, tick, tick + MOST_MOVE_TICKS, true, &explorer->budget);
    return !explorer->budget.spent;
}

bool play_start(Play *play, Explorer *explorer, int32_t node)
{
    if (node == NONE || !begin(play, explorer, node, explorer_node(explorer, node)->tick)) {
        return false;
    }
    const ReachNode *from = explorer_node(explorer, node);
    explorer->model->load(explorer->game, reach_graph_state(&explorer->graph, node), &play->seen);
    play->wear = from->wear;
    play->held = from->held;
    play->bounces = from->bounces;
    play->has_died = from->has_died;
    return true;
}

bool play_start_probe(Play *play, Explorer *explorer, const Observation *seen, int32_t tick)
{
    bool has_room = begin(play, explorer, NONE, tick);
    play->seen = *seen;
    play->wear = wear_of(explorer, explorer->game);
    return has_room;
}

// The play's edge will be the graph's next.
static void note_tile(Play *play)
{
    Explorer *explorer = play->explorer;
    const Situation *at = &play->seen.at;
    uint64_t tile = tile_under(explorer, explorer->game, &play->seen);
    if (tile && tile != play->tile && play->edge.from != NONE && !play->has_died &&
        hash_set_add(&explorer->tiles, tile, &explorer->budget)) {
        TRY_APPEND(explorer->places, explorer->place_count, &explorer->budget,
                   (FoundPlace){{at->position, at->down}, explorer->graph.edge_count});
        play->has_new_tile = true;
    }
    play->tile = tile;
}

bool play_step(Play *play, Input input)
{
    Explorer *explorer = play->explorer;
    const Observation *seen = &play->seen;
    play->inputs[play->ticks++] = play->held = input;
    explorer->model->step(explorer->game, input, &play->seen);
    play->edge.trace = trace_step(play->edge.trace, seen);
    if (seen->at.posture == POSTURE_GROUND) {
        note_tile(play);
    }
    if (seen->pickups) {
        memcpy(play->coins, seen->pickups, sizeof play->coins);
        play->has_coin = true;
    }
    if (seen->needs_choice || seen->is_milestone || seen->at.fate != FATE_ALIVE) {
        play->edge.met |= creatures_met(explorer, explorer->game, seen, &play->wear);
        play->edge.dies |= seen->at.fate == FATE_DEAD;
        play->bounces += seen->needs_choice;
        play->has_new_checkpoint |= is_at_new_checkpoint(explorer, explorer->game, seen);
    }
    return seen->at.fate == FATE_ALIVE && play->ticks < MOST_MOVE_TICKS &&
           !(play->has_new_checkpoint && play->edge.from != NONE);
}

static bool play_is_resting(const Play *play)
{
    return is_resting(play->explorer, &play->seen, play->held);
}

// A landing may yet lead to a rest, so it is given one more chance.
static bool keeps_bouncing(const Play *play)
{
    return play->seen.needs_choice &&
           play->bounces >= RESTLESS_BOUNCES + 2 * posture_can_stay(play->seen.at.posture);
}

bool play_is_at_anchor(const Play *play)
{
    return play->seen.at.fate == FATE_ALIVE &&
           (play_is_resting(play) || keeps_bouncing(play) || play->ticks == MOST_MOVE_TICKS);
}

static int32_t add_node(Play *play, NodeKind kind, int32_t tick)
{
    Explorer *explorer = play->explorer;
    ReachGraph *graph = &explorer->graph;
    int32_t index = reach_graph_add_node(
        graph,
        (ReachNode){.at = play->seen.at,
                    .wear = wear_of(explorer, explorer->game),
                    .tick = tick,
                    .made_by = play->edge.from == NONE ? NONE : graph->edge_count,
                    .last_anchor =
                        play->edge.from == NONE ? 0 : graph->nodes[play->edge.from].last_anchor,
                    .first_twin = graph->node_count,
                    .kind = kind,
                    .held = play->held,
                    .bounces = (uint8_t)(play_is_resting(play) ? 0 : min_of(play->bounces, 99)),
                    .has_died = play->has_died || play->edge.dies});
    if (index != NONE) {
        explorer->model->save(explorer->game, reach_graph_state(graph, index));
    }
    return index;
}

static void note_takings(const Play *play, int32_t edge)
{
    Explorer *explorer = play->explorer;
    for (int coin = next_coin_taken(play->coins, 0); coin < explorer->question.coin_count;
         coin = next_coin_taken(play->coins, coin + 1)) {
        CoinNotes *notes = &explorer->coins[coin];
        if (TRY_APPEND(explorer->takings, explorer->taking_count, &explorer->budget,
                       (Taking){edge, notes->first_taking})) {
            notes->first_taking = explorer->taking_count - 1;
            notes->is_taken |= !play->has_died;
        }
    }
}

// Where no goal can be reached, to live on is as good as to win.
static int32_t add_edge(Play *play, int32_t to)
{
    Explorer *explorer = play->explorer;
    play->edge.to = to;
    play->edge.end = play->seen.at.position;
    play->edge.wins =
        play->seen.at.fate == FATE_WON ||
        (!explorer->question.route && (play_is_resting(play) || keeps_bouncing(play)));
    int32_t edge = reach_graph_add_edge(&explorer->graph, play->edge, play->inputs, play->ticks);
    if (edge != NONE && play->has_coin) {
        note_takings(play, edge);
    }
    return edge == NONE ? NONE : to;
}

static void add_respawn(Explorer *explorer, int checkpoint, int32_t touched)
{
    TRY_APPEND(explorer->respawns, explorer->respawn_count, &explorer->budget,
               (Respawn){checkpoint, touched, .anchor = NONE, .played = NONE});
}

int32_t play_keep(Play *play, NodeKind kind)
{
    Explorer *explorer = play->explorer;
    if (play->seen.at.fate == FATE_WON) {
        return add_edge(play, NONE);
    }
    int32_t tick = explorer_node(explorer, play->edge.from)->tick + play->ticks;
    int32_t node = add_edge(play, add_node(play, kind, tick));
    if (node != NONE && play->has_new_checkpoint) {
        add_respawn(explorer, explorer->hooks.checkpoint(explorer->game), node);
    }
    return node;
}

static void make_anchor(Explorer *explorer, int32_t index, const Arrival *arrival)
{
    ReachNode *node = explorer_node(explorer, index);
    bool is_twin = arrival->first_twin != NONE;
    node->kind = NODE_ANCHOR;
    node->last_anchor = index;
    node->is_loose = arrival->edge.is_loose;
    node->is_on_fixed_ground = arrival->is_on_fixed_ground;
    node->first_twin = is_twin ? arrival->first_twin : index;
    explorer_node(explorer, node->first_twin)->worst_wear = wear_rank(arrival->wear);
    explorer->twin_count += is_twin;
    if (hash_set_number(&explorer->anchor_keys, is_twin ? arrival->twin_key : arrival->key,
                        &explorer->budget) == explorer->anchors.count) {
        node_list_add(&explorer->anchors, index, &explorer->budget);
    }
    if (!is_twin) { // a twin is swept only if its wear turns out to matter
        explorer_queue(explorer, index);
    }
    if (explorer->question.traps) {
        explorer_queue_by_distance(explorer, &explorer->suspects, index);
    }
}

static int32_t finish_at_anchor(Play *play)
{
    Explorer *explorer = play->explorer;
    Arrival arrival = arrival_of(explorer, explorer->game, &play->seen, play_is_resting(play));
    ReachEdge join = arrival.edge;
    bool is_new =
        join.to == NONE ||
        (join.lacks && wear_rank(arrival.wear) > explorer_node(explorer, join.to)->worst_wear);

    // Whether a coin can be kept may have to be asked from this very state.
    if (is_new || (play->has_coin && (join.is_loose || join.lacks))) {
        int32_t node = play_keep(play, NODE_PASSING);
        if (node != NONE && is_new) {
            make_anchor(explorer, node, &arrival);
        }
        if (node != NONE && join.to != NONE) {
            join.from = node;
            join.end = play->seen.at.position;
            reach_graph_add_edge(&explorer->graph, join, NULL, 0);
        }
        return node;
    }
    if (join.to == play->edge.from && !play->has_coin && !play->has_new_tile) {
        return join.to;
    }
    play->edge.lacks = join.lacks;
    play->edge.is_loose = join.is_loose;
    return add_edge(play, join.to);
}

int32_t play_finish(Play *play)
{
    if (!play->has_new_checkpoint && play->seen.at.fate != FATE_ALIVE) {
        return add_edge(play, NONE);
    }
    if (!play->has_new_checkpoint && play_is_at_anchor(play)) {
        return finish_at_anchor(play);
    }
    int32_t node = play_keep(play, NODE_PASSING);
    if (node != NONE && play->seen.at.fate == FATE_ALIVE) {
        explorer_queue(play->explorer, node);
    }
    return node;
}

void play_add_start(Explorer *explorer)
{
    Observation seen;
    explorer->model->reset(explorer->game, &seen);
    Play play;
    if (play_start_probe(&play, explorer, &seen, 0) && add_node(&play, NODE_ANCHOR, 0) != NONE) {
        Arrival arrival = arrival_of(explorer, explorer->game, &seen, play_is_resting(&play));
        make_anchor(explorer, 0, &arrival);
        add_respawn(explorer, -1, 0);
    }
}

// A landing on a new tile gets a node, so that the sweep goes on from there.
bool play_script(Play *play, Explorer *explorer, int32_t node, const Script *route)
{
    bool has_room = play_start(play, explorer, node);
    for (int64_t tick = 0, end = script_ticks(route); has_room && tick < end;) {
        int places = explorer->place_count;
        bool goes_on = play_step(play, script_input(route, tick++));
        if (play->seen.at.fate != FATE_ALIVE || tick == end) {
            break;
        }
        bool is_new =
            play->has_new_checkpoint || (play->seen.needs_choice && explorer->place_count > places);
        if (is_new || !goes_on) {
            play->bounces = 0;
            node = play_keep(play, NODE_PASSING);
            has_room = play_start(play, explorer, node);
        }
        if (is_new && has_room) {
            explorer_queue(explorer, node);
        }
    }
    play->bounces = 0;
    return has_room;
}

int32_t play_wait(Explorer *explorer, int32_t node, int32_t tick, bool through_deaths)
{
    for (Play play; play_start(&play, explorer, node);) {
        int32_t start = explorer_node(explorer, node)->tick;
        bool is_dead = play.seen.at.fate == FATE_DEAD;
        if (is_dead ? !through_deaths || start > tick + MOST_TICKS_DEAD : start >= tick) {
            return is_dead ? NONE : node;
        }
        // Each death and each respawn ends an edge.
        do {
            play_step(&play, play_idle_input(&play));
        } while (play.ticks < MOST_MOVE_TICKS && !play.has_new_checkpoint &&
                 (is_dead ? play.seen.at.fate == FATE_DEAD
                          : play.seen.at.fate == FATE_ALIVE && start + play.ticks < tick));
        play.edge.dies |= is_dead;
        node = play_keep(&play, NODE_PASSING);
    }
    return NONE;
}
