// The workload in Chipmunk2D, set up to do no more than we do: tiles merged into rectangles, no
// friction, no rotation, and bodies that pass through each other.
#pragma once

#include "workload.h"

typedef struct Peer Peer;

// More than one body is given Chipmunk's spatial hash, which is its faster index for a crowd.
Peer *peer_new(int body_count);
void peer_step(Peer *peer, const Input *inputs, int tick);

// A body that has fallen through the floor costs next to nothing, and would spoil the figure.
bool peer_is_in_the_map(const Peer *peer);
void peer_free(Peer *peer);

// Each body follows the one script from a place of its own.
static inline Input input_of_body(const Input *inputs, int body, int tick)
{
    return inputs[(unsigned)(tick + 61 * body) % WORKLOAD_INPUTS];
}
