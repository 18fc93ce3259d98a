#include "change_window.h"

StretchArrival change_window_play(const Stretch *stretch, const ButtonChanges *changes, int index,
                                  int by, Driver *driver, ButtonChanges *moved)
{
    bool has_later = false;
    for (int i = 0; i < changes->count; i++) {
        has_later |= changes->items[i].tick > changes->items[index].tick;
    }
    StretchArrival arrival = {0};
    for (int with_later = has_later; with_later >= 0 && !arrival.inputs.items; with_later--) {
        ButtonChanges shifted = button_changes_copy(changes);
        if (button_changes_shift(&shifted, index, by, with_later)) {
            arrival = stretch_play(stretch, &shifted, driver);
        }
        if (arrival.inputs.items && moved) {
            *moved = shifted;
        } else {
            button_changes_free(&shifted);
        }
    }
    return arrival;
}

static bool arrives(const Stretch *stretch, const ButtonChanges *changes, int index, int by,
                    Driver *driver)
{
    return stretch_arrived(change_window_play(stretch, changes, index, by, driver, NULL));
}

// Tries as far as `most` to one side, and then halves the gap until it is small beside that.
static int guess_reach(const Stretch *stretch, const ButtonChanges *changes, int index, int sign,
                       int works, int most, Driver *driver)
{
    int fails = most + 1;
    for (int by = most; by > works && (by == most || fails - works > 1 + works / 6);
         by = (works + fails) / 2) {
        if (arrives(stretch, changes, index, sign * by, driver)) {
            works = by;
        } else {
            fails = by;
        }
    }
    return works;
}

ChangeWindow change_window_guess(const Stretch *stretch, const ButtonChanges *changes, int index,
                                 int wide_enough, Driver *driver)
{
    int half = wide_enough / 2;
    int early = guess_reach(stretch, changes, index, -1, 0, half, driver);
    int late = guess_reach(stretch, changes, index, 1, 0, wide_enough - 1 - early, driver);
    if (early == half) {
        early = guess_reach(stretch, changes, index, -1, early, wide_enough - 1 - late, driver);
    }
    return (ChangeWindow){{early, late}};
}

// The next few ticks on each side that is still open, which are played side by side.
enum { MOST_AT_ONCE = 16 };

typedef struct {
    const Stretch *stretch;
    const ButtonChanges *changes;
    int index;
    int shifts[MOST_AT_ONCE];
    bool arrives[MOST_AT_ONCE];
} ShiftBatch;

static void play_shift(void *argument, int number, Driver *driver)
{
    ShiftBatch *batch = argument;
    batch->arrives[number] =
        arrives(batch->stretch, batch->changes, batch->index, batch->shifts[number], driver);
}

ChangeWindow change_window_of(CopyPool *pool, const Stretch *stretch, const ButtonChanges *changes,
                              int index, int wide_enough)
{
    ChangeWindow window = {0};
    bool is_open[2] = {true, true};
    while ((is_open[0] || is_open[1]) && change_window_width(window) < wide_enough &&
           copy_pool_may_go_on(pool)) {
        ShiftBatch batch = {stretch, changes, index};
        int count = (int)min_of(clamp(pool->count, 2, MOST_AT_ONCE),
                                wide_enough - change_window_width(window));
        ChangeWindow tried = window;
        for (int i = 0; i < count; i++) {
            int side = is_open[0] && is_open[1] ? i % 2 : is_open[1];
            batch.shifts[i] = (side ? 1 : -1) * ++tried.reach[side];
        }
        copy_pool_share(pool, count, play_shift, &batch);
        for (int i = 0; i < count; i++) {
            int side = batch.shifts[i] > 0;
            is_open[side] &= batch.arrives[i];
            window.reach[side] += is_open[side];
        }
    }
    return window;
}
