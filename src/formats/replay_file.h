// Replays as text. docs/headless.md gives the format.
#pragma once

#include "problems.h"
#include "replay.h"

#define REPLAY_MAGIC "hangtime-replay"

bool replay_save(const Replay *replay, const char *path, Problems *problems);

// Call replay_free whether or not this succeeds.
bool replay_load(Replay *replay, const char *path, Problems *problems);

// The inputs of a file that is either a script or a replay. A script fills in only `script`, and
// leaves `level` NULL.
bool inputs_load(Replay *inputs, const char *path, Problems *problems);
