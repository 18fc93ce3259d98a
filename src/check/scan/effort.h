// How hard to search. When a level is tried at many tunings, most of the time would go on those
// that fail.
#pragma once

#include "search.h"

// A search that will succeed mostly does so early. So a quick or a long one gives up once it has
// found no new place for a while, or has taken much longer than others. A full one runs to its
// end, and the whole effort of `hangtime check` adds the second chances. Each is the beginning of
// the next, which therefore finds every route that it finds.
typedef enum { EFFORT_QUICK, EFFORT_LONG, EFFORT_FULL, EFFORT_WHOLE } Effort;

// Tightens `limits`. `usual_nodes` is the most that a success has taken, or 0.
SearchLimits effort_limits(Effort effort, int64_t usual_nodes, SearchLimits limits);

static inline Effort effort_at_most(Effort effort, Effort most)
{
    return effort < most ? effort : most;
}
