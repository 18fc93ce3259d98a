// Every anchor must have a way to the goal or to death. Those that have none are stuck, and all
// that are stuck together are one trap.
#include "heap.h"
#include "way_on.h"

enum { TOGETHER_UNITS = 32 };

// One search serves all the open anchors near this one, since they are likely to be in one pit.
static NodeList open_anchors_near(Explorer *explorer, int32_t suspect)
{
    Box near = box_grown(box_of_point(explorer_node(explorer, suspect)->at.position),
                         explorer_units(explorer, TOGETHER_UNITS));
    NodeList nodes = {0};
    for (int i = 0; i < explorer->anchors.count; i++) {
        const ReachNode *node = explorer_node(explorer, explorer->anchors.items[i]);
        if (way_on_is_open(node, ENDING_ANY) && box_holds(near, box_of_point(node->at.position))) {
            node_list_add(&nodes, explorer->anchors.items[i], &explorer->budget);
        }
    }
    return nodes;
}

bool suspects_go_on(Explorer *explorer)
{
    for (QueueEntry entry; queue_pop(&explorer->suspects, &entry);) {
        if (way_on_is_open(explorer_node(explorer, entry.item), ENDING_ANY)) {
            queue_push(&explorer->suspects, entry, &explorer->budget);
            return way_on_seek_any(explorer, open_anchors_near(explorer, entry.item), ENDING_ANY);
        }
    }
    return false;
}

// A union-find: each node points toward the one that stands for its group.
static int32_t group_of(int32_t *groups, int32_t node)
{
    while (groups[node] != node) {
        node = groups[node] = groups[groups[node]];
    }
    return node;
}

static int32_t *group_stuck_nodes(const ReachGraph *graph)
{
    int32_t *groups = heap_alloc((size_t)graph->node_count, sizeof *groups);
    for (int32_t i = 0; i < graph->node_count; i++) {
        groups[i] = node_is_stuck(&graph->nodes[i]) ? graph->nodes[i].first_twin : i;
    }
    for (const ReachEdge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        if (edge->to != NONE && node_is_stuck(&graph->nodes[edge->from])) {
            int32_t group = group_of(groups, edge->to);
            groups[group_of(groups, edge->from)] = group;
        }
    }
    return groups;
}

// A trap is named by its floor: the lowest fixed ground, as the player first finds it.
static bool names_it_better(const ReachNode *node, const ReachNode *other)
{
    if (wear_rank(node->wear) != wear_rank(other->wear)) {
        return wear_rank(node->wear) < wear_rank(other->wear);
    }
    if (node->is_on_fixed_ground != other->is_on_fixed_ground) {
        return node->is_on_fixed_ground;
    }
    return node->at.position.y > other->at.position.y + SKIN;
}

static Trap trap_at(const ReachGraph *graph, const ReachNode *node)
{
    const ReachNode *first = &graph->nodes[node->first_twin];
    TrapCause cause = node_is_stuck(first)                                   ? TRAP_ALWAYS
                      : node->wear.removed_count > first->wear.removed_count ? TRAP_WITHOUT_CREATURE
                                                                             : TRAP_WHEN_LATE;
    return (Trap){node->at.position, node->at.down, .cause = cause};
}

// Checkpoints go first, so that a pit is named by its checkpoint.
void traps_list(Explorer *explorer, Reach *reach)
{
    const ReachGraph *graph = &explorer->graph;
    int32_t *groups = group_stuck_nodes(graph);
    int32_t *named_by = heap_alloc((size_t)graph->node_count, sizeof *named_by);
    for (int32_t i = 0; i < graph->node_count; i++) {
        named_by[i] = NONE;
    }
    for (int i = 0; i < explorer->respawn_count; i++) {
        const Respawn *respawn = &explorer->respawns[i];
        if (respawn->step != RESPAWN_TRAP) {
            continue;
        }
        *APPEND(reach->traps, reach->trap_count) = respawn->trap;
        if (respawn->anchor != NONE) {
            named_by[group_of(groups, respawn->anchor)] = GIVEN;
        }
    }
    for (int32_t i = 0; i < graph->node_count; i++) {
        const ReachNode *node = &graph->nodes[i];
        int32_t *best = &named_by[group_of(groups, i)];
        if (node->kind == NODE_ANCHOR && node_is_stuck(node) && *best != GIVEN &&
            (*best == NONE || names_it_better(node, &graph->nodes[*best]))) {
            *best = i;
        }
    }
    for (int32_t i = 0; i < graph->node_count; i++) {
        if (named_by[group_of(groups, i)] == i) {
            *APPEND(reach->traps, reach->trap_count) = trap_at(graph, &graph->nodes[i]);
        }
    }
    free(groups);
    free(named_by);
}
