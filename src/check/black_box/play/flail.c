#include "flail.h"

#include "dice.h"
#include "heap.h"

#include <stdlib.h>

enum { SPANS = 16, MOST_TICKS = 1024 };
static const double SPAN_SECONDS = 0.25;

void flail_add(InputList *inputs, const GameInfo *info)
{
    uint64_t dice = hash_start(0);
    Input arrows = game_info_arrow(info, -1) | game_info_arrow(info, 1);
    for (int span = 0; span < SPANS; span++) {
        Input others = (Input)(roll_dice(&dice, 1 << info->buttons.count) & ~arrows);
        input_list_add(inputs, others | game_info_arrow(info, span / 2 % 2 ? -1 : 1),
                       ticks_in(info, SPAN_SECONDS));
    }
}

bool flail_for_key_filter(CopyPool *pool)
{
    InputList inputs = {0};
    flail_add(&inputs, pool->info);
    TickReport *reports = heap_alloc(MOST_TICKS, sizeof *reports);
    Driver *driver = &pool->drivers[0];
    int count = 0;
    bool is_alive = driver_seek(driver, NULL, 0);
    while (is_alive && count < inputs.count && count < MOST_TICKS) {
        is_alive = driver_play(driver, &inputs.items[count], 1, &reports[count]) &&
                   !state_is_over(reports[count].state);
        count += is_alive;
    }
    pool->setup.key_filter = key_filter_of(reports, count);
    copy_pool_forget(pool);
    free(reports);
    input_list_free(&inputs);
    return pool->setup.key_filter.parts != 0 || pool->setup.key_filter.is_whole;
}
