// With `goal = all:coin` and no route: the coins that stand in the way.
#include "answer.h"

#include "heap.h"

static Answered answered(const LevelReport *level)
{
    return level->has.all_coins;
}

static int count_of(const LevelReport *level, PickupFate fate)
{
    int count = 0;
    for (int i = 0; i < level->coin_count; i++) {
        count += level->coins[i].fate == fate;
    }
    return count;
}

// Those that no route reached; or if there are none, those that the best route leaves.
static PickupFate fate_to_blame(const LevelReport *level)
{
    return count_of(level, PICKUP_UNREACHED) > 0 ? PICKUP_UNREACHED : PICKUP_LEFT;
}

static void describe(SentenceWriter *writer)
{
    const LevelReport *level = writer->level;
    PickupFate fate = fate_to_blame(level);
    int count = count_of(level, fate);
    char *text = text_format(fate == PICKUP_UNREACHED
                                 ? "No route reached the coin%s at"
                                 : "Each coin was reached, but not all in one run. The best route "
                                   "leaves the coin%s at",
                             count == 1 ? "" : "s");
    Vec first = {0};
    for (int i = 0, listed = 0; i < level->coin_count && listed < MOST_LISTED; i++) {
        if (level->coins[i].fate == fate) {
            first = listed == 0 ? box_centre(level->coins[i].box) : first;
            text_append(&text, "%s %s", listed++ > 0 ? ";" : "",
                        tile_text(level->coins[i].tile).text);
        }
    }
    if (count > MOST_LISTED) {
        text_append(&text, "; and %d more", count - MOST_LISTED);
    }
    text_append(&text, ". The most that one route took, and lived, is %d of %d.",
                count_of(level, PICKUP_TAKEN), level->coin_count);
    if (level->game && count > 0) {
        text_append(&text, " In pixels, %s is at %s.",
                    count == 1 ? "that coin" : "the first of those", px_text(first).text);
    }
    sentence_add(writer, SENTENCE_CAUSE, count > 0 ? &first : NULL, text);
}

static json_t *tiles_json(const LevelReport *level, PickupFate fate)
{
    json_t *tiles = json_array();
    for (int i = 0; i < level->coin_count; i++) {
        if (level->coins[i].fate == fate) {
            json_array_append_new(tiles, json_tile(level->coins[i].tile));
        }
    }
    return tiles;
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "all_coins",
                        json_pack("{s:i, s:i, s:o, s:o}", "total", level->coin_count, "most_taken",
                                  count_of(level, PICKUP_TAKEN), "unreached",
                                  tiles_json(level, PICKUP_UNREACHED), "left",
                                  tiles_json(level, PICKUP_LEFT)));
}

static void draw(Picture *picture)
{
    const LevelReport *level = picture->level;
    PickupFate fate = fate_to_blame(level);
    for (int i = 0, drawn = 0; i < level->coin_count; i++) {
        if (level->coins[i].fate == fate) {
            svg_circle(picture->out, box_centre(level->coins[i].box), 8, PICTURE_RING);
            if (drawn++ == 0) {
                picture_label(picture, box_centre(level->coins[i].box), 8, PICTURE_RED,
                              "not taken");
            }
        }
    }
}

const Answer ALL_COINS_ANSWER = {.name = "all_coins",
                                 .answered = answered,
                                 .describe = describe,
                                 .add_json = add_json,
                                 .draw = draw};
