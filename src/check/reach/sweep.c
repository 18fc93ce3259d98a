// The sweep tries each input from each node. It is held until the player lands, and then let go
// until the player is still, unless the move first comes to a new moment at which a person might
// choose again: a step along the floor, the end of a ledge, a wall or a bounce.
#include "sweep.h"

enum { MOST_LEDGES = 2, UNITS_BETWEEN_JUMPS = 2 };

// The ticks of a move after which the player last had footing.
typedef struct {
    int ticks[MOST_LEDGES];
    int count;
} Ledges;

// What is swept from a twin is new again.
static uint64_t layer_of(const Explorer *explorer, int32_t node)
{
    int32_t anchor = explorer_node(explorer, node)->last_anchor;
    const ReachNode *last = explorer_node(explorer, anchor);
    return last->first_twin == anchor ? 0 : (uint64_t)wear_rank(last->wear);
}

static bool is_new(const Play *play, bool at_ledge)
{
    Explorer *explorer = play->explorer;
    StateKeys keys = {0};
    if (at_ledge) {
        keys.coarse = explorer->model->ledge_key(explorer->game);
    } else {
        explorer->model->state_key(explorer->game, &keys);
    }
    uint64_t layer = layer_of(explorer, play->edge.from);
    return hash_set_add(&explorer->seen, hash_mix(keys.coarse, layer << 32 | play->seen.at.changes),
                        &explorer->budget);
}

static bool calls_for_choice_in_air(const Play *play, const Observation *last)
{
    const Observation *now = &play->seen;
    bool meets_wall = (last->speed > 0 && now->speed == 0 && play->held != play_idle_input(play)) ||
                      (now->at.posture == POSTURE_SLIDING && last->at.posture != POSTURE_SLIDING);
    return now->needs_choice || meets_wall;
}

// A player who rides or bounces is carried on until the next anchor.
static bool is_being_carried(const Play *play)
{
    const Observation *seen = &play->seen;
    bool is_held =
        seen->at.posture == POSTURE_CLIMBING || (seen->at.posture == POSTURE_GROUND && play->tile);
    return !is_held && play->edge.from != NONE && sweep_probe_edge(play).to == play->edge.from;
}

// Returns the kind of node at which it stopped. A probe passes no `ledges`, and makes no choices.
static NodeKind hold(Play *play, Input input, bool may_run, Ledges *ledges)
{
    const Model *model = play->explorer->model;
    const Observation *now = &play->seen;
    bool lets_go = false;
    for (Observation last = *now; play_step(play, input); last = *now) {
        if (play_is_at_anchor(play) && !is_being_carried(play)) {
            break;
        }
        if (!posture_can_stay(now->at.posture)) {
            if (ledges && now->lost_footing && !lets_go && model->ledge_key && play->ticks > 1 &&
                ledges->count < MOST_LEDGES && is_new(play, true)) {
                ledges->ticks[ledges->count++] = play->ticks - 1;
            }
            if (ledges && calls_for_choice_in_air(play, &last) && is_new(play, false)) {
                return NODE_PASSING;
            }
        } else if (now->needs_choice || !posture_can_stay(last.at.posture) ||
                   (now->at.is_still && !now->is_winding_up)) {
            lets_go = true;
        } else if (ledges && !lets_go &&
                   place_key(now->at.position, now->at.down, &model->scale) !=
                       place_key(last.at.position, now->at.down, &model->scale)) {
            if (may_run && input != play_idle_input(play) && is_new(play, false)) {
                return NODE_RUNNING;
            }
            lets_go = now->speed <= last.speed + SKIN;
        }
        input = lets_go           ? play_idle_input(play)
                : model->carry_on ? model->carry_on(play->explorer->game, input)
                                  : input;
    }
    return NODE_ANCHOR;
}

void sweep_probe(Play *play, Input input)
{
    hold(play, input, false, NULL);
}

ReachEdge sweep_probe_edge(const Play *play)
{
    const Explorer *explorer = play->explorer;
    ReachEdge edge = {.to = NONE, .dies = play->edge.dies, .wins = play->seen.at.fate == FATE_WON};
    if (play->seen.at.fate == FATE_ALIVE) {
        edge = arrival_of(explorer, explorer->game, &play->seen,
                          is_resting(explorer, &play->seen, play->held))
                   .edge;
    }
    edge.met = play->edge.met;
    return edge;
}

static void keep_to_sweep(Play *play, NodeKind kind)
{
    int32_t node = play_keep(play, kind);
    if (node != NONE) {
        explorer_queue(play->explorer, node);
    }
}

// Only a run that began at an anchor makes nodes along the floor. Were a landing to make them, the
// floor's own anchors would have no edge to its running jumps.
static int32_t try_input(Explorer *explorer, int32_t node, Input input)
{
    Play play;
    if (!play_start(&play, explorer, node)) {
        return NONE;
    }
    Ledges ledges = {0};
    NodeKind kind =
        hold(&play, input, explorer_node(explorer, node)->kind != NODE_PASSING, &ledges);
    int32_t end = kind == NODE_ANCHOR ? play_finish(&play) : NONE;
    if (kind != NODE_ANCHOR) {
        keep_to_sweep(&play, kind);
    }
    Play again;
    for (int i = 0; i < ledges.count && play_start(&again, explorer, node); i++) {
        while (again.ticks < ledges.ticks[i]) {
            play_step(&again, play.inputs[again.ticks]);
        }
        keep_to_sweep(&again, NODE_PASSING);
    }
    return end;
}

// True if the player then stands just where they did, so that the other anchor will do for both.
static bool try_letting_go_of_law(Explorer *explorer, int32_t index, const Input *choices,
                                  int count)
{
    ReachNode node = *explorer_node(explorer, index);
    for (int i = 0;
         i < count && node.kind == NODE_ANCHOR && node.held & explorer->model->law_button; i++) {
        int32_t end = choices[i] == 0 ? try_input(explorer, index, 0) : NONE;
        if (end != NONE && end != index) {
            const Situation *at = &explorer_node(explorer, end)->at;
            return node.is_on_fixed_ground &&
                   place_key(at->position, at->down, &explorer->model->scale) ==
                       place_key(node.at.position, node.at.down, &explorer->model->scale);
        }
    }
    return false;
}

// Along a floor or a ladder, jumps are tried from only some of the nodes.
static bool is_first_to_jump(Explorer *explorer, const ReachNode *node)
{
    uint64_t key =
        hash_mix(hash_mix(node->held, node->at.changes), layer_of(explorer, node->last_anchor));
    key = hash_mix(key, (uint64_t)node->at.posture << 8 | node->at.down);
    return hash_set_add(
        &explorer->seen,
        key_mix_point(key, node->at.position, explorer_units(explorer, UNITS_BETWEEN_JUMPS)),
        &explorer->budget);
}

static bool keeps_footing(Explorer *explorer, int32_t node, Input input)
{
    Observation seen;
    explorer->model->load(explorer->game, reach_graph_state(&explorer->graph, node), &seen);
    explorer->model->step(explorer->game, input, &seen);
    return !seen.took_off && !seen.is_winding_up;
}

// The law is left as it is. To change it at every moment would cost many times as much, and errands
// do that where it is needed.
bool sweep_go_on(Explorer *explorer)
{
    QueueEntry entry;
    Play play;
    if (!queue_pop(&explorer->unswept, &entry) || !play_start(&play, explorer, entry.item)) {
        return false;
    }
    Input choices[MOST_CHOICES];
    int count = explorer->model->choices(explorer->game, choices);
    ReachNode node = *explorer_node(explorer, entry.item);
    if (try_letting_go_of_law(explorer, entry.item, choices, count)) {
        return true;
    }
    bool is_on_foot = node.kind == NODE_RUNNING || node.is_on_fixed_ground ||
                      (node.kind == NODE_ANCHOR && node.at.posture == POSTURE_CLIMBING);
    bool may_jump = !is_on_foot || is_first_to_jump(explorer, &node);
    for (int i = 0; i < count; i++) {
        Input steering = choices[i] & (Input)~explorer->model->law_button;
        if (!((choices[i] ^ choices[0]) & explorer->model->law_button) &&
            (node.kind != NODE_RUNNING || !steering || (choices[i] & node.held) == node.held) &&
            (may_jump || keeps_footing(explorer, entry.item, choices[i]))) {
            try_input(explorer, entry.item, choices[i]);
        }
    }
    explorer->is_cut_short |= explorer->graph.node_count >= explorer->question.limits.most_nodes;
    return true;
}
