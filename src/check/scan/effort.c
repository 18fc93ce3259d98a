#include "effort.h"

SearchLimits effort_limits(Effort effort, int64_t usual_nodes, SearchLimits limits)
{
    if (effort < EFFORT_FULL) {
        double nodes = effort == EFFORT_QUICK ? 10000 : 45000;
        double usual = usual_nodes > 0 ? (double)usual_nodes : nodes;
        limits.most_idle_nodes = (int64_t)max_of(nodes, 0.6 * (double)usual_nodes);
        double times_usual = effort == EFFORT_QUICK ? 1.3 : 4;
        limits.most_nodes = (int64_t)min_of((double)limits.most_nodes, nodes + times_usual * usual);
    }
    return limits;
}
