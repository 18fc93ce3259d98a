// The plain moves, as they are tried from where the player may never get to.
#pragma once

#include "play.h"

// Holds an input until the player lands or is stopped, and then lets go until an anchor.
void sweep_probe(Play *play, Input input);

// The edge by which a probe that has ended would join the graph. Its `to` may be NONE.
ReachEdge sweep_probe_edge(const Play *play);
