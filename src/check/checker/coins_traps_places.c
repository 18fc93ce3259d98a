// Coins, traps and places, which are all answered by one look at the whole level.
#include "hash_set.h"
#include "state.h"

static void keep_a_place_a_tile(Report *report)
{
    Reach *reach = &report->reach;
    HashSet tiles = {0};
    Budget budget = {.limit = SIZE_MAX};
    int count = 0;
    for (int i = 0; i < reach->place_count; i++) {
        Place place = reach->places[i];
        Vec tile = report_tile_of_player(report, place.centre, place.down);
        if (hash_set_add(&tiles, key_mix_point(place.down, tile, 1), &budget)) {
            reach->places[count++] = place;
        }
    }
    reach->place_count = count;
    hash_set_free(&tiles, &budget);
}

void answer_coins_and_traps(CheckerState *checker)
{
    const Question *question = &checker->question;
    Report *report = &checker->report;
    bool traps = question->traps && report_is_beatable(report);
    bool coins = question->coins && report->level->sets[BOXES_COIN].count > 0;
    Level level = *report->level;
    level.needs_all_coins = false; // or each set of coins would be explored
    report->reach = coins || traps || question->places
                        ? reach_level(&level, &question->tuning, traps, question->limits)
                        : (Reach){.finished = true};
    keep_a_place_a_tile(report);
    bool cut_short = !report->reach.finished;
    if (question->coins) {
        report->has.coins =
            whole_unless(cut_short && reach_count_coins(&report->reach, COIN_UNREACHED) > 0);
    }
    if (traps) {
        report->has.traps = whole_unless(cut_short);
    }
    if (question->places) {
        report->has.places = whole_unless(cut_short);
    }
}
