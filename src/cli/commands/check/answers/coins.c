// --coins: the coins that are out of reach, or can be taken only by dying.
#include "answer.h"

#include "heap.h"

static Answered answered(const Report *report)
{
    return report->has.coins;
}

static Vec coin_centre(const Report *report, int coin)
{
    return box_centre(report->level->sets[BOXES_COIN].boxes[coin]);
}

static void list_coins(SentenceWriter *writer, CoinReach kind, const char *one, const char *many)
{
    const Report *report = writer->level->report;
    int count = 0;
    for (int coin = 0; coin < report->reach.coin_count; coin++) {
        if (report->reach.coins[coin] == kind && count++ < MOST_LISTED) {
            Vec centre = coin_centre(report, coin);
            sentence_add(writer, SENTENCE_FAILURE, &centre,
                         text_format("The coin at %s %s.",
                                     tile_text(report_tile_at(report, centre)).text, one));
        }
    }
    if (count > MOST_LISTED) {
        sentence_add(
            writer, SENTENCE_FAILURE, NULL,
            text_format("In all, %d of %d coins %s.", count, report->reach.coin_count, many));
    }
}

static void describe_coins(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    int total = report->reach.coin_count;
    bool whole = report->has.coins == ANSWER_WHOLE;
    list_coins(writer, COIN_UNREACHED, whole ? "is out of reach" : "was not reached",
               "were not reached");
    list_coins(writer, COIN_ONLY_BY_DYING, "can be taken only by dying",
               "can be taken only by dying");
    if (!whole) {
        sentence_say(writer, SENTENCE_FAILURE,
                     "A limit cut the search for coins short, so more may be in reach.");
    } else if (reach_count_coins(&report->reach, COIN_REACHED) == total) {
        sentence_add(writer, SENTENCE_FACT, NULL,
                     total > 1
                         ? text_format("All %d coins can be reached.", total)
                         : heap_string(total ? "Its coin can be reached." : "It has no coins."));
    }
}

static json_t *tiles_json(const Report *report, CoinReach kind)
{
    json_t *tiles = json_array();
    for (int coin = 0; coin < report->reach.coin_count; coin++) {
        if (report->reach.coins[coin] == kind) {
            json_array_append_new(tiles,
                                  json_tile(report_tile_at(report, coin_centre(report, coin))));
        }
    }
    return tiles;
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    json_object_set_new(entry, "coins",
                        json_pack("{s:i, s:o, s:o}", "total", report->reach.coin_count, "unreached",
                                  tiles_json(report, COIN_UNREACHED), "only_by_dying",
                                  tiles_json(report, COIN_ONLY_BY_DYING)));
}

// A level that is cut in two loses dozens of coins, and a tag on each would hide it.
static void ring_coins(Picture *picture, CoinReach kind, const char *label)
{
    const Report *report = picture->level->report;
    int labels = reach_count_coins(&report->reach, kind) <= 3 ? 3 : 1;
    for (int coin = 0; coin < report->reach.coin_count; coin++) {
        if (report->reach.coins[coin] != kind) {
            continue;
        }
        double radius = picture_radius_round(picture, report->level->sets[BOXES_COIN].boxes[coin]);
        svg_circle(picture->out, coin_centre(report, coin), radius, PICTURE_RING);
        if (labels-- > 0) {
            picture_label(picture, coin_centre(report, coin), radius, PICTURE_RED, label);
        }
    }
}

static void draw_coins(Picture *picture)
{
    ring_coins(picture, COIN_UNREACHED, "out of reach");
    ring_coins(picture, COIN_ONLY_BY_DYING, "only by dying");
}

const Answer COINS_ANSWER = {.name = "coins",
                             .answered = answered,
                             .describe = describe_coins,
                             .add_json = add_json,
                             .draw = draw_coins};
