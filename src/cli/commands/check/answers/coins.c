// --coins: the coins that are out of reach.
#include "answer.h"

#include "heap.h"

static Answered answered(const Report *report)
{
    return report->has.coins;
}

static void describe_coins(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    int total = report->level->sets[BOXES_COIN].count;
    int lost = reach_count_coins(&report->reach, COIN_UNREACHED);
    bool whole = report->has.coins == ANSWER_WHOLE;
    if (lost == 0) {
        sentence_add(writer, SENTENCE_FACT, NULL,
                     total > 1
                         ? text_format("All %d coins can be reached.", total)
                         : heap_string(total ? "Its coin can be reached." : "It has no coins."));
    }
    for (int i = 0; i < lost && i < MOST_LISTED; i++) {
        Vec centre = box_centre(report_lost_coin(report, i));
        sentence_add(writer, SENTENCE_FAILURE, &centre,
                     text_format("The coin at %s %s.",
                                 tile_text(report_tile_at(report, centre)).text,
                                 whole ? "is out of reach" : "was not reached"));
    }
    if (lost > MOST_LISTED) {
        sentence_add(writer, SENTENCE_FAILURE, NULL,
                     text_format("In all, %d of %d coins were not reached.", lost, total));
    }
    if (!whole) {
        sentence_say(writer, SENTENCE_WARNING,
                     "A limit cut the search short, so more coins may be in reach.");
    }
}

static json_t *coins_json(const Report *report)
{
    json_t *tiles = json_array();
    for (int i = 0; i < reach_count_coins(&report->reach, COIN_UNREACHED); i++) {
        Vec centre = box_centre(report_lost_coin(report, i));
        json_array_append_new(tiles, json_tile(report_tile_at(report, centre)));
    }
    return json_pack("{s:i, s:o}", "total", report->level->sets[BOXES_COIN].count, "unreached",
                     tiles);
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "coins", coins_json(level->report));
}

static void draw_coins(Picture *picture)
{
    const Report *report = picture->level->report;
    // A level that is cut in two loses dozens of coins, and a tag on each would hide it.
    for (int i = 0; i < reach_count_coins(&report->reach, COIN_UNREACHED); i++) {
        Vec centre = box_centre(report_lost_coin(report, i));
        svg_circle(picture->out, centre, 8, PICTURE_RING);
        if (i == 0 || reach_count_coins(&report->reach, COIN_UNREACHED) <= 3) {
            picture_label(picture, centre, 8, PICTURE_RED, "lost coin");
        }
    }
}

const Answer COINS_ANSWER = {.name = "coins",
                             .answered = answered,
                             .describe = describe_coins,
                             .add_json = add_json,
                             .draw = draw_coins};
