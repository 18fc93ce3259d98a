#include "rollout.h"
#include "task_random.h"

enum { WALKS = 4, SPANS_A_WALK = 12 };

void task_random_walk(Task *task)
{
    int length = (int)min_of(SPANS_A_WALK * task->shared->model->scale.span_ticks, MOST_MOVE_TICKS);
    for (int walk = 0; walk < WALKS; walk++) {
        Rollout rollout;
        rollout_start(&rollout, task);
        Input inputs[MOST_MOVE_TICKS];
        Input input = rollout.input;
        for (int tick = 0; tick < length;) {
            Input mask = 0;
            Input other = roll_input(task, &mask);
            input = (Input)((input & ~mask) | other);
            for (int left = roll_ticks(task); left > 0 && tick < length; left--) {
                inputs[tick++] = input;
            }
        }
        rollout_follow(&rollout, inputs, length);
    }
    // A player who dies at once meets no state. Were that free, no budget would end the search.
    if (task->nodes == 0 && task->candidate_count == 0) {
        task->nodes = length;
    }
}
