// With `goal = all:coin` and no route: the coins that stand in the way.
#include "answer.h"

#include "heap.h"

static Answered answered(const Report *report)
{
    return report->search.pickups ? ANSWER_WHOLE : ANSWER_NONE;
}

static int total(const Report *report)
{
    return report->level->sets[BOXES_COIN].count;
}

static int count_of(const Report *report, PickupFate fate)
{
    int count = 0;
    for (int i = 0; i < total(report); i++) {
        count += report->search.pickups[i] == fate;
    }
    return count;
}

static Vec centre_of(const Report *report, int coin)
{
    return box_centre(report->level->sets[BOXES_COIN].boxes[coin]);
}

// Those that no route reached; or if there are none, those that the best route leaves.
static PickupFate fate_to_blame(const Report *report)
{
    return count_of(report, PICKUP_UNREACHED) > 0 ? PICKUP_UNREACHED : PICKUP_LEFT;
}

static void describe(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    PickupFate fate = fate_to_blame(report);
    int count = count_of(report, fate);
    char *text = text_format(fate == PICKUP_UNREACHED
                                 ? "No route reached the coin%s at"
                                 : "Each coin was reached, but not all in one run. The best route "
                                   "leaves the coin%s at",
                             count == 1 ? "" : "s");
    Vec first = {0};
    for (int i = 0, listed = 0; i < total(report) && listed < MOST_LISTED; i++) {
        if (report->search.pickups[i] == fate) {
            first = listed == 0 ? centre_of(report, i) : first;
            text_append(&text, "%s %s", listed++ > 0 ? ";" : "",
                        tile_text(report_tile_at(report, centre_of(report, i))).text);
        }
    }
    if (count > MOST_LISTED) {
        text_append(&text, "; and %d more", count - MOST_LISTED);
    }
    text_append(&text, ". The most that one route took, and lived, is %d of %d.",
                count_of(report, PICKUP_TAKEN), total(report));
    sentence_add(writer, SENTENCE_CAUSE, count > 0 ? &first : NULL, text);
}

static json_t *tiles_json(const Report *report, PickupFate fate)
{
    json_t *tiles = json_array();
    for (int i = 0; i < total(report); i++) {
        if (report->search.pickups[i] == fate) {
            json_array_append_new(tiles, json_tile(report_tile_at(report, centre_of(report, i))));
        }
    }
    return tiles;
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    json_object_set_new(entry, "all_coins",
                        json_pack("{s:i, s:i, s:o, s:o}", "total", total(report), "most_taken",
                                  count_of(report, PICKUP_TAKEN), "unreached",
                                  tiles_json(report, PICKUP_UNREACHED), "left",
                                  tiles_json(report, PICKUP_LEFT)));
}

static void draw(Picture *picture)
{
    const Report *report = picture->level->report;
    PickupFate fate = fate_to_blame(report);
    for (int i = 0, drawn = 0; i < total(report); i++) {
        if (report->search.pickups[i] == fate) {
            svg_circle(picture->out, centre_of(report, i), 8, PICTURE_RING);
            if (drawn++ == 0) {
                picture_label(picture, centre_of(report, i), 8, PICTURE_RED, "not taken");
            }
        }
    }
}

const Answer ALL_COINS_ANSWER = {.name = "all_coins",
                                 .answered = answered,
                                 .describe = describe,
                                 .add_json = add_json,
                                 .draw = draw};
