#include "graph.h"

#include "likeness.h"
#include "player/bend.h"

#include <stdlib.h>

typedef struct {
    uint64_t key;
    int node; // NODE_LOST in an empty slot
} Slot;

void graph_start(Graph *graph, const Level *level, const Tuning *tuning, Detail detail)
{
    *graph = (Graph){.level = level,
                     .tuning = tuning,
                     .detail = detail,
                     .bends = presses_can_bend(level),
                     .nodes.item_size = sizeof(Node),
                     .links.item_size = sizeof(Link),
                     .lines.item_size = sizeof(Line),
                     .chances.item_size = sizeof(Chance),
                     .outcomes.item_size = sizeof(int),
                     .samples.item_size = sizeof(Sample),
                     .slots.item_size = sizeof(Slot),
                     .explored = NODE_START};
    timeline_start(&graph->timeline, level, tuning);
    likeness_start(graph);
}

void graph_free(Graph *graph)
{
    timeline_free(&graph->timeline, &graph->budget);
    pile_free(&graph->nodes, &graph->budget);
    pile_free(&graph->links, &graph->budget);
    pile_free(&graph->lines, &graph->budget);
    pile_free(&graph->chances, &graph->budget);
    pile_free(&graph->outcomes, &graph->budget);
    pile_free(&graph->samples, &graph->budget);
    pile_free(&graph->slots, &graph->budget);
}

bool graph_stopped(const Graph *graph)
{
    return graph->steps_left <= 0 || graph->budget.spent || graph_cancelled(graph);
}

const Tuning *graph_tuning_of(Graph *graph, const Player *player)
{
    const Level *level = graph->level;
    if (level->sets[BOXES_LAW].count == 0) {
        return graph->tuning;
    }
    const Law *always = bend_law_here(player, level, true);
    const Law *bent = player->bending ? bend_law_here(player, level, false) : NULL;
    if (!always && !bent) {
        return graph->tuning;
    }
    if (always != graph->laws[0] || bent != graph->laws[1]) {
        graph->laws[0] = always;
        graph->laws[1] = bent;
        graph->under_laws = bend_tuning(player, level, graph->tuning);
    }
    return &graph->under_laws;
}

static Slot *slot_of(const Pile *table, uint64_t key)
{
    Slot *slots = table->items;
    size_t index = key & (table->room - 1);
    while (slots[index].node != NODE_LOST && slots[index].key != key) {
        index = (index + 1) & (table->room - 1);
    }
    return &slots[index];
}

static bool grow_table(Graph *graph)
{
    Pile *old = &graph->slots;
    Pile table = {.item_size = sizeof(Slot), .room = old->room ? 2 * old->room : 1024};
    if (budget_claim(&graph->budget, table.room * sizeof(Slot))) {
        table.items = calloc(table.room, sizeof(Slot));
    }
    if (!table.items) {
        graph->budget.spent = true;
        return false;
    }
    for (size_t i = 0; i < old->room; i++) {
        Slot slot = ((Slot *)old->items)[i];
        if (slot.node != NODE_LOST) {
            *slot_of(&table, slot.key) = slot;
        }
    }
    pile_free(old, &graph->budget);
    *old = table;
    return true;
}

int graph_node_of(Graph *graph, const State *state)
{
    if (state->player.state != PLAYER_ALIVE) {
        return state->player.state == PLAYER_FINISHED ? NODE_GOAL : NODE_LOST;
    }
    if (2 * graph->nodes.count >= graph->slots.room && !grow_table(graph)) {
        return NODE_LOST;
    }
    uint64_t key = likeness_key(graph, state);
    Slot *slot = slot_of(&graph->slots, key);
    while (slot->node == NODE_LOST) {
        Node *node = pile_add(&graph->nodes, &graph->budget);
        if (!node) {
            return NODE_LOST;
        }
        *node = (Node){*state, .first_link = -1};
        if (graph->nodes.count > NODE_START) { // the first two only keep their numbers taken
            *slot = (Slot){key, (int)graph->nodes.count - 1};
        }
    }
    return slot->node;
}

void graph_link(Graph *graph, int from, int to)
{
    if (to == NODE_LOST) {
        return;
    }
    int *first = &graph_node(graph, to)->first_link;
    bool known =
        *first >= (int)graph->links_seen && ((Link *)graph->links.items)[*first].from == from;
    Link *link = known ? NULL : pile_add(&graph->links, &graph->budget);
    if (link) {
        *link = (Link){from, to, *first};
        *first = (int)graph->links.count - 1;
    }
}

bool graph_fill_out(Graph *graph, Chance *chance)
{
    if (chance->stride == 1) {
        return true;
    }
    int first = (int)graph->outcomes.count;
    for (int tick = 0; tick < chance->ticks; tick++) {
        int *outcome = pile_add(&graph->outcomes, &graph->budget);
        if (!outcome) {
            return false;
        }
        *outcome = graph_outcome(graph, chance, tick);
    }
    chance->first_outcome = first;
    chance->stride = 1;
    return true;
}
