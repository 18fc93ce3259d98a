#include "wake.h"

static const double PROMPT_SECONDS = 0.5, LONGEST_SECONDS = 15;

// Right and left in turn, and after a while each other button too.
static Input fidget(const GameInfo *info, int tick)
{
    int turn = tick / ticks_in(info, PROMPT_SECONDS / 3);
    Input other = (Input)(turn >= 6 && turn % 3 == 0 ? 1U << (turn / 3 % info->buttons.count) : 0);
    return other ? other : game_info_arrow(info, turn % 2 ? -1 : 1);
}

InputList wake_inputs(CopyPool *pool)
{
    const GameInfo *info = pool->info;
    Driver *driver = &pool->drivers[0];
    InputList inputs = {0};
    bool is_asleep = driver_seek(driver, NULL, 0);
    double x = driver->last.feet.x;
    while (is_asleep && inputs.count < ticks_in(info, LONGEST_SECONDS) &&
           inputs.count < MOST_PLAY_TICKS / 2) {
        Input input = fidget(info, inputs.count);
        TickReport report;
        is_asleep = driver_play(driver, &input, 1, &report) && report.feet.x == x &&
                    !state_is_over(report.state);
        input_list_add(&inputs, input, is_asleep);
    }
    if (is_asleep || inputs.count < ticks_in(info, PROMPT_SECONDS) ||
        state_is_over(driver->last.state)) {
        input_list_free(&inputs);
    }
    return inputs;
}
