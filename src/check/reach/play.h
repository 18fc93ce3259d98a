// Playing on from a node, and adding what came of it to the graph as one edge.
#pragma once

#include "arrival.h"

typedef struct {
    Explorer *explorer;
    ReachEdge edge; // so far; a probe has no `from`, and records nothing
    Observation seen;
    Wear wear;
    Input held;
    int bounces;
    bool has_died; // before this play, or in it
    uint64_t tile; // the last one stood on
    bool has_new_tile, has_coin, has_new_checkpoint;
    uint64_t coins[MOST_PICKUPS / 64]; // if `has_coin`
    int ticks;
    Input inputs[MOST_MOVE_TICKS];
} Play;

// Adds the start of the level to the graph.
void play_add_start(Explorer *explorer);

// Each is false if there is no memory for it. A probe starts from the explorer's game as it is.
bool play_start(Play *play, Explorer *explorer, int32_t node);
bool play_start_probe(Play *play, Explorer *explorer, const Observation *seen, int32_t tick);

// False if the play must end here.
bool play_step(Play *play, Input input);

// Whether it has come to rest, or has gone on so long with none that this must do instead.
bool play_is_at_anchor(const Play *play);

// Each ends the play, and returns the node that it ended in, or NONE. The first makes a node of
// that very state, unless the game is won. The second joins an anchor, where there is one.
int32_t play_keep(Play *play, NodeKind kind);
int32_t play_finish(Play *play);

// Plays a whole route, which must be finished as above. It stops at a death.
bool play_script(Play *play, Explorer *explorer, int32_t node, const Script *route);

// Lets the player be until `tick`, or if dead then, until the respawn. Returns the exact node.
int32_t play_wait(Explorer *explorer, int32_t node, int32_t tick, bool through_deaths);

// Adds a step to an edge's `trace`.
uint32_t trace_step(uint32_t trace, const Observation *seen);

// What stops the player, but keeps the law as it is.
static inline Input play_idle_input(const Play *play)
{
    return play->held & play->explorer->model->law_button;
}
