// Replays, on the model's reference, every edge that an answer rests on: the way to each coin,
// place and anchor, and the way on from there. Each is played once, from a snapshot of the node
// that it leaves, so the cost grows only with the size of the graph.
#include "heap.h"
#include "play.h"

enum { TICKS_A_SLICE = 2048 };

typedef struct {
    void *snapshot;
    int32_t uses; // by edges that have yet to be replayed
} ReplayStart;

typedef struct Confirmation {
    const Model *model;
    void *game;
    ReplayStart *starts; // one for each node
    int32_t next_edge;
    bool has_failed;
} Confirmation;

// With the way to it from the start.
static void need_edge(Explorer *explorer, int32_t index)
{
    ReachGraph *graph = &explorer->graph;
    while (index >= 0 && !graph->edges[index].is_needed) {
        ReachEdge *edge = &graph->edges[index];
        edge->is_needed = true;
        explorer->confirmation->starts[edge->from].uses++;
        index = graph->nodes[edge->from].made_by;
    }
}

static void need_way_on(Explorer *explorer, int32_t index, Ending ending)
{
    ReachGraph *graph = &explorer->graph;
    while (index != NONE && graph->nodes[index].visit != graph->visits) {
        ReachNode *node = &graph->nodes[index];
        int32_t edge = node->ways[ending].edge;
        node->visit = graph->visits;
        need_edge(explorer, node->made_by);
        need_edge(explorer, edge);
        index = edge < 0 ? NONE : graph->edges[edge].to;
    }
}

static void need_answers(Explorer *explorer, Ending ending)
{
    const ReachQuestion *question = &explorer->question;
    explorer->graph.visits++;
    for (int coin = 0; coin < question->coin_count; coin++) {
        int32_t edge = NONE;
        if ((coin_reach(explorer, coin, &edge) == COIN_REACHED) == (ending == ENDING_WIN) &&
            edge != NONE) {
            need_edge(explorer, edge);
            need_way_on(explorer, explorer->graph.edges[edge].to, ending);
        }
    }
    for (int i = 0; question->places && i < explorer->place_count; i++) {
        need_edge(explorer, explorer->places[i].edge);
    }
    for (int i = 0; question->traps && ending == ENDING_ANY && i < explorer->anchors.count; i++) {
        need_way_on(explorer, explorer->anchors.items[i], ending);
    }
    for (int i = 0; question->traps && i < explorer->respawn_count; i++) {
        const Respawn *respawn = &explorer->respawns[i];
        need_edge(explorer, explorer_node(explorer, respawn->touched)->made_by);
        need_way_on(explorer, respawn->played != NONE ? respawn->played : respawn->anchor, ending);
    }
}

static void save(Explorer *explorer, int32_t node)
{
    Confirmation *confirmation = explorer->confirmation;
    ReplayStart *start = &confirmation->starts[node];
    size_t size = confirmation->model->state_size;
    if (start->uses > 0 && budget_claim(&explorer->budget, size)) {
        start->snapshot = heap_resize(NULL, size);
        confirmation->model->save(confirmation->game, start->snapshot);
    }
}

static void begin(Explorer *explorer)
{
    const Model *model = explorer->model->reference ? explorer->model->reference : explorer->model;
    size_t nodes = (size_t)explorer->graph.node_count;
    if (!budget_claim(&explorer->budget, nodes * sizeof(ReplayStart))) {
        return;
    }
    Confirmation confirmation = {model, model->open(model), heap_alloc(nodes, sizeof(ReplayStart))};
    explorer->confirmation = heap_copy(&confirmation, sizeof confirmation);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        need_answers(explorer, ending);
    }
    model->reset(confirmation.game, &(Observation){0});
    save(explorer, 0);
}

// Returns the ticks that it took.
static int replay(Explorer *explorer, int32_t index)
{
    Confirmation *confirmation = explorer->confirmation;
    const ReachGraph *graph = &explorer->graph;
    const ReachEdge *edge = &graph->edges[index];
    ReplayStart *start = &confirmation->starts[edge->from];
    Observation seen;
    confirmation->model->load(confirmation->game, start->snapshot, &seen);
    if (--start->uses == 0) {
        free(start->snapshot);
        start->snapshot = NULL;
        explorer->budget.used -= confirmation->model->state_size;
    }
    uint32_t trace = 0;
    int ticks = 0;
    for (int i = 0; i < edge->run_count; i++) {
        InputRun run = graph->runs[edge->first_run + i];
        for (int end = ticks + run.ticks; ticks < end; ticks++) {
            confirmation->model->step(confirmation->game, run.input, &seen);
            trace = trace_step(trace, &seen);
        }
    }
    confirmation->has_failed |= trace != edge->trace;
    if (edge->to != NONE && graph->nodes[edge->to].made_by == index) {
        save(explorer, edge->to);
    }
    return ticks;
}

// An edge is always later than the one that made its node.
bool confirm_go_on(Explorer *explorer)
{
    Confirmation *confirmation = explorer->confirmation;
    if (!confirmation) {
        begin(explorer);
        return true;
    }
    const ReachGraph *graph = &explorer->graph;
    for (int ticks = 0; confirmation->next_edge < graph->edge_count && !confirmation->has_failed;
         confirmation->next_edge++) {
        if (ticks > TICKS_A_SLICE || explorer->budget.spent) {
            return true;
        }
        if (graph->edges[confirmation->next_edge].is_needed) {
            ticks += 1 + replay(explorer, confirmation->next_edge);
        }
    }
    return false;
}

bool confirm_end(Explorer *explorer)
{
    Confirmation *confirmation = explorer->confirmation;
    if (!confirmation) {
        return false;
    }
    bool agreed =
        confirmation->next_edge == explorer->graph.edge_count && !confirmation->has_failed;
    for (int32_t i = 0; i < explorer->graph.node_count; i++) {
        free(confirmation->starts[i].snapshot);
    }
    confirmation->model->close(confirmation->game);
    free(confirmation->starts);
    free(confirmation);
    return agreed;
}
