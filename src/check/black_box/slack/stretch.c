#include "stretch.h"

#include "../search/compass.h"

static const double REACTION_SECONDS = 0.2, OVERTIME_SECONDS = 2;

bool stretch_next(Stretch *stretch)
{
    stretch->first = stretch->last;
    stretch->last = playthrough_next_landing(stretch->route, stretch->first);
    return stretch->last > stretch->first;
}

// The first tick whose input is not the route's, or else the first of the stretch.
static int first_difference(const Stretch *stretch, InputList inputs)
{
    int tick = 0;
    while (tick < stretch->first && inputs.items[tick] == stretch->route->inputs.items[tick]) {
        tick++;
    }
    return tick;
}

static bool has_arrived(const Stretch *stretch, const GameInfo *info, Sighting seen,
                        const CoinSet *coins)
{
    Sighting end = stretch->route->seen[stretch->last];
    double near = game_unit_px(info) / 2;
    if (seen.state != STATE_GROUND || end.state != STATE_GROUND ||
        fabs(seen.feet.x - end.feet.x) > near || fabs(seen.feet.y - end.feet.y) > near) {
        return seen.state == STATE_WON;
    }
    // A key that the stretch is there to fetch must have been fetched.
    uint64_t key_before = stretch->route->seen[stretch->first].key;
    CoinSet needed = playthrough_coins_by(stretch->route, info, stretch->last);
    return (seen.key != key_before || end.key == key_before) &&
           (!stretch->needs_coins || coin_set_holds(coins, &needed, info->coin_count));
}

StretchArrival stretch_play(const Stretch *stretch, const ButtonChanges *changes, Driver *driver)
{
    const GameInfo *info = &driver->setup->box->info;
    InputList inputs = button_changes_inputs(changes, stretch->first + 1);
    int planned = inputs.count;
    int tick = first_difference(stretch, inputs);
    int latest = (int)min_of(max_of(planned, stretch->last) + ticks_in(info, OVERTIME_SECONDS),
                             MOST_PLAY_TICKS);
    double end_x = stretch->route->seen[stretch->last].feet.x;
    CoinSet coins = playthrough_coins_by(stretch->route, info, tick);
    Sighting seen = stretch->route->seen[tick];
    bool is_playing = driver_seek(driver, inputs.items, tick);
    for (int stood = 0; is_playing && tick < latest && seen.state != STATE_DEAD; tick++) {
        if (tick == inputs.count) {
            bool steers = stood > ticks_in(info, REACTION_SECONDS) && tick >= stretch->last;
            Input toward = game_info_arrow(info, sign_of(end_x - seen.feet.x));
            input_list_add(&inputs, steers ? toward : inputs.items[tick - 1], 1);
        }
        TickReport report;
        is_playing = driver_play(driver, &inputs.items[tick], 1, &report);
        seen = is_playing ? sighting_of(info, &report, &coins) : seen;
        stood = seen.state == STATE_GROUND ? stood + 1 : 0;
        if (is_playing && (tick + 1 >= planned || seen.state == STATE_WON) &&
            has_arrived(stretch, info, seen, &coins)) {
            inputs.count = tick + 1;
            return (StretchArrival){inputs, seen};
        }
    }
    input_list_free(&inputs);
    return (StretchArrival){0};
}
