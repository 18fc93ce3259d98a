#include "playthrough.h"

#include "heap.h"

#include <stdlib.h>

void input_list_add(InputList *list, Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        *APPEND(list->items, list->count) = input;
    }
}

void input_list_extend(InputList *list, const Input *inputs, int count)
{
    for (int i = 0; i < count; i++) {
        input_list_add(list, inputs[i], 1);
    }
}

InputList input_list_of_script(const Script *script)
{
    InputList list = {0};
    while (list.count < script_ticks(script) && list.count < MOST_PLAY_TICKS) {
        input_list_add(&list, script_input(script, list.count), 1);
    }
    return list;
}

void input_list_free(InputList *list)
{
    free(list->items);
    *list = (InputList){0};
}

Sighting sighting_of(const GameInfo *info, const TickReport *report, CoinSet *taken)
{
    coin_set_join(taken, report->got.words, info->coin_count);
    bool has_all = info->goal == GOAL_ALL_COINS && report->state != STATE_DEAD &&
                   info->coin_count > 0 && coin_sets_cover(taken, taken, info->coin_count);
    return (Sighting){report->feet, report->key, has_all ? STATE_WON : report->state};
}

static void note_report(Playthrough *play, const GameInfo *info, const TickReport *report)
{
    int tick = play->inputs.count;
    for (int coin = 0; coin < info->coin_count; coin++) {
        if (bits_have(report->got.words, coin) && play->coin_ticks[coin] > tick) {
            play->coin_ticks[coin] = tick;
        }
    }
    CoinSet taken = playthrough_coins_by(play, info, tick);
    *APPEND(play->seen, tick) = sighting_of(info, report, &taken);
}

Playthrough playthrough_begin(const GameInfo *info, const TickReport *start)
{
    Playthrough play = {.coin_ticks = heap_alloc((size_t)info->coin_count + 1, sizeof(int32_t))};
    for (int coin = 0; coin < info->coin_count; coin++) {
        play.coin_ticks[coin] = INT32_MAX;
    }
    note_report(&play, info, start);
    return play;
}

void playthrough_add(Playthrough *play, const GameInfo *info, Input input, const TickReport *report)
{
    if (!state_is_over(playthrough_last(play).state)) {
        input_list_add(&play->inputs, input, 1);
        note_report(play, info, report);
    }
}

void playthrough_free(Playthrough *play)
{
    input_list_free(&play->inputs);
    free(play->seen);
    free(play->coin_ticks);
    *play = (Playthrough){0};
}

CoinSet playthrough_coins_by(const Playthrough *play, const GameInfo *info, int tick)
{
    CoinSet coins = {0};
    for (int coin = 0; coin < info->coin_count; coin++) {
        if (play->coin_ticks[coin] <= tick) {
            bits_add(coins.words, coin);
        }
    }
    return coins;
}

CoinSet playthrough_coins_kept(const Playthrough *play, const GameInfo *info)
{
    int last = play->inputs.count;
    return playthrough_coins_by(play, info,
                                playthrough_wins(play) ? last : playthrough_last_stand(play, last));
}

int playthrough_parting(const Playthrough *a, const Playthrough *b, const GameInfo *info)
{
    double first = INFINITY;
    for (int coin = 0; coin < info->coin_count; coin++) {
        if (a->coin_ticks[coin] != b->coin_ticks[coin]) {
            first = min_of(first, min_of(a->coin_ticks[coin], b->coin_ticks[coin]));
        }
    }
    for (int tick = 0; tick <= a->inputs.count && tick <= b->inputs.count; tick++) {
        if (tick == first || !sightings_agree(a->seen[tick], b->seen[tick])) {
            return tick;
        }
    }
    return -1;
}

static bool lands_at(const Playthrough *play, int tick)
{
    return play->seen[tick].state == STATE_GROUND && play->seen[tick - 1].state == STATE_AIR;
}

int playthrough_next_landing(const Playthrough *play, int tick)
{
    while (++tick < play->inputs.count) {
        if (lands_at(play, tick)) {
            return tick;
        }
    }
    return play->inputs.count;
}

int playthrough_last_stand(const Playthrough *play, int tick)
{
    while (tick > 0 && play->seen[tick].state != STATE_GROUND) {
        tick--;
    }
    return tick;
}

GameRoute playthrough_route(const Playthrough *play)
{
    GameRoute route = {0};
    int last = play->inputs.count;
    for (int tick = 0; tick <= last; tick++) {
        const Sighting *seen = &play->seen[tick];
        if (tick == 0 || tick == last || lands_at(play, tick) ||
            (seen[0].state == STATE_GROUND && seen[1].state == STATE_AIR)) {
            *APPEND(route.waypoints, route.waypoint_count) =
                (Waypoint){tick, seen->feet, seen->state};
        }
        if (tick < last) {
            script_add(&route.inputs, play->inputs.items[tick], 1);
        }
    }
    return route;
}

Vec *playthrough_path(const Playthrough *play, int first, int last, int *count)
{
    Vec *points = NULL;
    *count = 0;
    for (int tick = first; tick <= last; tick++) {
        *APPEND(points, *count) = play->seen[tick].feet;
    }
    return points;
}
