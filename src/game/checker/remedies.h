// What would mend the level being played. A remedy is the nearest working sample on one of its
// lines, and it is vetted by a sample at the same step on each other level's line.
#pragma once

#include "study.h"

// Each is false if it has nothing more to do. The usual knobs are jump height, time in the air, run
// speed, and the one that was moved last; the rest are the keys changed since the level worked.
bool remedies_next_usual(Study *study, Job *job);
bool remedies_next_of_any(Study *study, Look last_look, Job *job);

// Unless `all`, it stops at the first remedy that breaks no other level.
bool remedies_next_vetting(Study *study, bool all, Job *job);

// NULL if there is none so far.
const Sample *remedies_nearest(Study *study);

// Fills in those of the results.
void remedies_tell(Study *study);
