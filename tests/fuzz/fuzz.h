// What the libFuzzer harnesses share. They write files in the current folder: use scripts/fuzz.
#pragma once

#include "problems.h"
#include "world.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Stops the run with a finding unless `holds`.
void fuzz_require(bool holds, const char *what);

void fuzz_write(const char *path, const void *bytes, size_t size);

// A reader fails exactly when it has reported an error. Frees the problems.
void fuzz_check_outcome(bool succeeded, Problems *problems);

// Runs, jumps and drops for some ticks. The player's numbers must stay finite.
void fuzz_play(const Level *level, const Tuning *tuning);

// The same on flat ground, for a reader that gives only a tuning.
void fuzz_play_flat(const Tuning *tuning);
