// --coins: the coins that are out of reach, or can be taken only by dying.
#include "answer.h"

#include "heap.h"

static Answered answered(const LevelReport *level)
{
    return level->has.coins;
}

// Another game's editor shows names and pixels, and not tiles.
static char *coin_text(const ReportedCoin *coin, const char *fate)
{
    char *text = text_format("The coin at %s %s.", tile_text(coin->tile).text, fate);
    if (coin->name) {
        text_append(&text, " It is %s, at %s px.", coin->name, px_text(box_centre(coin->box)).text);
    }
    return text;
}

static void list_coins(SentenceWriter *writer, CoinReach kind, const char *one, const char *many)
{
    const LevelReport *level = writer->level;
    int count = 0;
    for (int coin = 0; coin < level->coin_count; coin++) {
        if (level->coins[coin].reach == kind && count++ < MOST_LISTED) {
            Vec centre = box_centre(level->coins[coin].box);
            sentence_add(writer, SENTENCE_FAILURE, &centre, coin_text(&level->coins[coin], one));
        }
    }
    if (count > MOST_LISTED) {
        sentence_add(writer, SENTENCE_FAILURE, NULL,
                     text_format("In all, %d of %d coins %s.", count, level->coin_count, many));
    }
}

static void describe_coins(SentenceWriter *writer)
{
    const LevelReport *level = writer->level;
    int total = level->coin_count;
    bool whole = level->has.coins == ANSWER_WHOLE;
    list_coins(writer, COIN_UNREACHED, whole ? "is out of reach" : "was not reached",
               "were not reached");
    list_coins(writer, COIN_ONLY_BY_DYING, "can be taken only by dying",
               "can be taken only by dying");
    if (!whole) {
        sentence_say(writer, SENTENCE_FAILURE,
                     "A limit cut the search for coins short, so more may be in reach.");
    } else if (level_report_count_coins(level, COIN_REACHED) == total) {
        sentence_add(writer, SENTENCE_FACT, NULL,
                     total == 2 && level->game ? heap_string("Both coins can be reached.")
                     : total > 1
                         ? text_format("All %d coins can be reached.", total)
                         : heap_string(total ? "Its coin can be reached." : "It has no coins."));
    }
}

static json_t *tiles_json(const LevelReport *level, CoinReach kind)
{
    json_t *tiles = json_array();
    for (int coin = 0; coin < level->coin_count; coin++) {
        if (level->coins[coin].reach == kind) {
            json_array_append_new(tiles, json_tile(level->coins[coin].tile));
        }
    }
    return tiles;
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "coins",
                        json_pack("{s:i, s:o, s:o}", "total", level->coin_count, "unreached",
                                  tiles_json(level, COIN_UNREACHED), "only_by_dying",
                                  tiles_json(level, COIN_ONLY_BY_DYING)));
}

// A level that is cut in two loses dozens of coins, and a tag on each would hide it.
static void ring_coins(Picture *picture, CoinReach kind, const char *label)
{
    const LevelReport *level = picture->level;
    int labels = level_report_count_coins(level, kind) <= 3 ? 3 : 1;
    for (int coin = 0; coin < level->coin_count; coin++) {
        if (level->coins[coin].reach != kind) {
            continue;
        }
        double radius = picture_radius_round(picture, level->coins[coin].box);
        svg_circle(picture->out, box_centre(level->coins[coin].box), radius, PICTURE_RING);
        if (labels-- > 0) {
            picture_label(picture, box_centre(level->coins[coin].box), radius, PICTURE_RED, label);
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
