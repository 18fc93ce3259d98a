#include "mutation.h"

#include <string.h>

// Makes all that comes after a tick happen earlier or later.
static void shift(GameMove *move, int tick, int by)
{
    by = (int)clamp(by, tick + 1 - move->count, MOST_PLANNED_TICKS - move->count);
    int from = by < 0 ? tick - by : tick;
    memmove(move->inputs + from + by, move->inputs + from,
            (size_t)(move->count - from) * sizeof(Input));
    for (int i = tick; i < tick + by; i++) {
        move->inputs[i] = move->inputs[tick + by];
    }
    move->count += by;
}

void move_mutate(GameMove *move, const MoveContext *context)
{
    do {
        int tick = roll_dice(context->dice, move->count);
        int ticks = roll_length(context, context->flight_ticks / 4.0);
        if (chance(context, 0.6)) {
            shift(move, tick, chance(context, 0.5) ? ticks : -ticks);
        } else if (chance(context, 0.5)) { // holds on to what was held for longer
            game_move_set(move, tick, 2 * ticks, (Input)~0U, move->inputs[tick]);
        } else {
            Input button = (Input)(1U << roll_dice(context->dice, context->info->buttons.count));
            game_move_set(move, tick, 2 * ticks, button, ~move->inputs[tick] & button);
        }
    } while (chance(context, 0.4));
    move->least_ticks = (int)min_of(move->least_ticks, move->count);
}
