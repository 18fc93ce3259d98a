// The map and the inputs that we and the peer are both given.
#pragma once

#include "bench.h"
#include "input.h"

enum { WORKLOAD_COLUMNS = 256, WORKLOAD_ROWS = 32, WORKLOAD_TILE = 16, WORKLOAD_INPUTS = 1 << 14 };
enum {
    WORKLOAD_RATE = 120,
    WORKLOAD_GRAVITY = 1500,
    WORKLOAD_RUN = 150,
    WORKLOAD_JUMP = 480,
    WORKLOAD_SIZE = 14
};

// Settings on top of the default tuning, up to a NULL.
extern const char *const WORKLOAD_ASSISTS[];

// A floor with steps and ledges, the same in any map that reaches this column.
bool workload_solid(int column, int row);

// Where the nth body starts.
Vec workload_feet(int index);

// Runs and jumps, in spans of up to half a second.
void workload_inputs(Input inputs[WORKLOAD_INPUTS]);

// Writes the map in the scratch folder, with a coin every 16 columns, and returns its path for
// the caller to free.
char *workload_write_map(const Bench *bench, int columns);
