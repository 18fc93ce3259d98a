// --baseline: what was lost and what was gained. --write-baseline: what is recorded.
#include "answer.h"

#include "heap.h"

#include <stdlib.h>

// Red and green would be taken for hazards and goals.
#define MAGENTA "#c2189c"
#define TEAL "#08889c"

static Answered answered(const LevelReport *level)
{
    bool lacks_verdict = level->has.verdict && level->verdict == VERDICT_OUT_OF_BUDGET;
    return level->has.places && lacks_verdict ? ANSWER_CUT_SHORT : level->has.places;
}

static Vec tile_of(const Spot *spot)
{
    return vec(spot->tile[AXIS_X], spot->tile[AXIS_Y]);
}

static Vec middle_of(const Spot *spot, const LevelReport *level)
{
    return box_centre(spot_box(spot, level->tile_size));
}

// "1 coin", "2 coins"
static Word counted(int count, const char *noun)
{
    return word_format("%d %s%s", count, noun, count == 1 ? "" : "s");
}

// "Lost: 3 coins, at 1,0; 5,3; 9,3." Frees `where`.
static void add_list(SentenceWriter *writer, SentenceKind kind, const char *lead, const char *noun,
                     Names *where, const Spot *first)
{
    if (where->count > 0) {
        char *text = text_format("%s: %s, at", lead, counted(where->count, noun).text);
        for (int i = 0; i < where->count && i < MOST_LISTED; i++) {
            text_append(&text, "%s %s", i > 0 ? ";" : "", where->items[i]);
        }
        text_append(&text, where->count > MOST_LISTED ? "; and more." : ".");
        Vec about = middle_of(first, writer->level);
        if (writer->level->game) {
            text_append(&text, " In pixels, %s is near %s.",
                        where->count > 1 ? "the first" : "that", px_text(about).text);
        }
        sentence_add(writer, kind, &about, text);
    }
    names_free(where);
}

// Of the added coins, only those out of reach.
static void list_coins(SentenceWriter *writer, SentenceKind kind, const char *lead,
                       SpotChange change)
{
    const Changes *changes = writer->level->changes;
    const Spot *first = NULL;
    Names where = {0};
    for (int i = 0; i < changes->now.spot_count; i++) {
        const Spot *spot = &changes->now.spots[i];
        if (spot->kind == SPOT_COIN && changes->spots[i] == change &&
            !(change == SPOT_ADDED && spot->reached)) {
            first = first ? first : spot;
            names_add(&where, tile_text(tile_of(spot)).text);
        }
    }
    add_list(writer, kind, lead, "coin", &where, first);
}

static void list_ledges(SentenceWriter *writer, SentenceKind kind, const char *lead,
                        SpotChange change)
{
    int count = 0;
    Ledge *ledges = changes_ledges(writer->level->changes, change, &count);
    Names where = {0};
    for (int i = 0; i < count; i++) {
        Word first = tile_text(tile_of(ledges[i].first));
        names_take(&where, ledges[i].first == ledges[i].last
                               ? heap_string(first.text)
                               : text_format("%s to %s", first.text,
                                             tile_text(tile_of(ledges[i].last)).text));
    }
    add_list(writer, kind, lead, "ledge", &where, count > 0 ? ledges[0].first : NULL);
    free(ledges);
}

static void describe_edits(SentenceWriter *writer)
{
    const Changes *changes = writer->level->changes;
    const struct {
        int count;
        const char *noun, *verb;
    } edits[] = {{changes_count(changes, SPOT_COIN, SPOT_ADDED), "coin", "added"},
                 {changes->removed[SPOT_COIN], "coin", "removed"},
                 {changes_count(changes, SPOT_LEDGE, SPOT_ADDED), "ledge tile", "added"},
                 {changes->removed[SPOT_LEDGE], "ledge tile", "removed"}};
    char *text = NULL;
    for (int i = 0; i < COUNT_OF(edits); i++) {
        if (edits[i].count > 0) {
            text_append(&text, "%s %s %s",
                        text ? "," : "Edited:", counted(edits[i].count, edits[i].noun).text,
                        edits[i].verb);
        }
    }
    if (text) {
        text_append(&text, ".");
        sentence_add(writer, SENTENCE_FACT, NULL, text);
    }
}

// With no route, the verdict fails the check by itself, and this joins its causes.
static void describe_goal(SentenceWriter *writer)
{
    const Changes *changes = writer->level->changes;
    if (changes->goal == SPOT_LOST && changes->now.verdict == RECORDED_NO_GOAL) {
        sentence_say(writer, SENTENCE_FAILURE, "Lost: the goal. The level has none now.");
    } else if (changes->goal == SPOT_LOST) {
        sentence_say(writer, SENTENCE_CAUSE, "Lost: the goal.");
    } else if (changes->goal == SPOT_GAINED) {
        sentence_say(writer, SENTENCE_FACT, "Gained: the goal.");
    } else if (changes->now.verdict == RECORDED_NOT_FOUND &&
               changes->before->verdict == RECORDED_NOT_FOUND) {
        sentence_say(writer, SENTENCE_FACT, "The baseline has no route either.");
    }
}

static void describe_record(SentenceWriter *writer)
{
    const LevelRecord *now = &writer->level->changes->now;
    int all[SPOT_KINDS] = {0};
    int reached[SPOT_KINDS] = {0};
    for (const Spot *spot = now->spots; spot < now->spots + now->spot_count; spot++) {
        all[spot->kind]++;
        reached[spot->kind] += spot->reached;
    }
    char *text = heap_string("In reach: ");
    if (all[SPOT_COIN] > 0) {
        text_append(&text, "%d of %s, and ", reached[SPOT_COIN],
                    counted(all[SPOT_COIN], "coin").text);
    }
    if (writer->level->changes->lacks_terrain) {
        text_append(&text, "%s.", counted(reached[SPOT_LEDGE], "ledge tile").text);
    } else {
        text_append(&text, "%d of %s.", reached[SPOT_LEDGE],
                    counted(all[SPOT_LEDGE], "ledge tile").text);
    }
    sentence_add(writer, SENTENCE_FACT, NULL, text);
}

static void describe_changes(SentenceWriter *writer)
{
    const Changes *changes = writer->level->changes;
    if (changes->is_renamed) {
        sentence_add(writer, SENTENCE_FACT, NULL,
                     text_format("The baseline has it as %s.", changes->before->name));
    }
    if (changes->before) {
        describe_goal(writer);
        list_coins(writer, SENTENCE_FAILURE, "Lost", SPOT_LOST);
        list_ledges(writer, SENTENCE_FAILURE, "Lost", SPOT_LOST);
        if (changes->lacks_terrain && changes_count(changes, SPOT_LEDGE, SPOT_LOST) > 0) {
            sentence_say(writer, SENTENCE_FACT,
                         "The game gives no shapes, so a ledge that was moved or taken away counts "
                         "as lost too.");
        }
        list_ledges(writer, SENTENCE_WARNING, "Missed, and barely reached before", SPOT_MISSED);
        list_coins(writer, SENTENCE_FACT, "Gained", SPOT_GAINED);
        list_ledges(writer, SENTENCE_FACT, "Gained", SPOT_GAINED);
        describe_edits(writer);
    } else if (changes->is_compared) {
        sentence_say(writer, SENTENCE_WARNING,
                     "It is not in the baseline, so nothing was compared. Add it with "
                     "--write-baseline.");
    }
    if (!changes->is_whole) {
        sentence_say(writer, SENTENCE_FAILURE,
                     "A limit cut the search short, so what can be reached is not known. Raise "
                     "--max-seconds, --max-nodes or --max-memory.");
    } else if (changes->is_compared) {
        list_coins(writer, writer->level->has.coins ? SENTENCE_FAILURE : SENTENCE_WARNING,
                   "New, and out of reach", SPOT_ADDED);
    } else {
        describe_record(writer);
    }
}

static json_t *change_json(const Changes *changes, SpotChange change)
{
    json_t *coins = json_array();
    json_t *places = json_array();
    for (int i = 0; i < changes->now.spot_count; i++) {
        const Spot *spot = &changes->now.spots[i];
        if (changes->spots[i] == change) {
            json_array_append_new(spot->kind == SPOT_COIN ? coins : places,
                                  json_tile(tile_of(spot)));
        }
    }
    return json_pack("{s:b, s:o, s:o}", "goal", changes->goal == change, "coins", coins, "places",
                     places);
}

static void add_json(json_t *entry, const LevelReport *level)
{
    const Changes *changes = level->changes;
    if (changes->is_compared) {
        json_object_set_new(entry, "baseline",
                            json_text(changes->before ? changes->before->name : NULL));
        json_object_set_new(entry, "lost", change_json(changes, SPOT_LOST));
        json_object_set_new(entry, "gained", change_json(changes, SPOT_GAINED));
    }
}

typedef struct {
    SpotChange change;
    const char *name, *colour, *fill, *ring;
} ChangeStyle;

// Only the first of each kind gets one, as more would hide the level.
static void draw_tag(Picture *picture, const ChangeStyle *style, Vec at, double radius,
                     const char *noun)
{
    picture_label(picture, at, radius, style->colour, word_format("%s %s", style->name, noun).text);
}

static void draw_spots(Picture *picture, const ChangeStyle *style)
{
    const Changes *changes = picture->level->changes;
    int coins = 0;
    for (int i = 0; i < changes->now.spot_count; i++) {
        const Spot *spot = &changes->now.spots[i];
        if (changes->spots[i] == style->change && spot->kind == SPOT_LEDGE) {
            Box tile = spot_box(spot, picture->level->tile_size);
            svg_rect(picture->out, box_face(tile, spot->down, box_size(tile).y / 2), style->fill);
        } else if (changes->spots[i] == style->change) {
            Box coin = picture->level->coins[spot->source].box;
            double radius = picture_radius_round(picture, coin);
            svg_circle(picture->out, box_centre(coin), radius, style->ring);
            if (coins++ == 0) {
                draw_tag(picture, style, box_centre(coin), radius, "coin");
            }
        }
    }
}

static void draw_change(Picture *picture, const ChangeStyle *style)
{
    const Changes *changes = picture->level->changes;
    const Box *goals = picture->level->goals;
    if (changes_have(changes, style->change)) {
        picture_add_to_key(picture, style->fill, style->name);
    }
    draw_spots(picture, style);
    for (int i = 0; changes->goal == style->change && i < picture->level->goal_count; i++) {
        svg_rect(picture->out, box_grown(goals[i], 3), style->ring);
        if (i == 0) {
            draw_tag(picture, style, box_centre(goals[0]), min_of(box_size(goals[0]).y / 2, 16) + 3,
                     "goal");
        }
    }
    int count = 0;
    Ledge *ledges = changes_ledges(changes, style->change, &count);
    if (count > 0) {
        draw_tag(picture, style, middle_of(ledges[0].first, picture->level), 0, "ledge");
    }
    free(ledges);
}

#define STYLE(change, name, colour)                                                                \
    {                                                                                              \
        change, name, colour, "fill=\"" colour "\" stroke=\"#ffffff\"",                            \
            "fill=\"none\" stroke=\"" colour "\" stroke-width=\"2.5\""                             \
    }

static void draw_changes(Picture *picture)
{
    static const ChangeStyle STYLES[] = {STYLE(SPOT_LOST, "lost", MAGENTA),
                                         STYLE(SPOT_GAINED, "gained", TEAL)};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        draw_change(picture, &STYLES[i]);
    }
}

const Answer CHANGES_ANSWER = {.name = "baseline",
                               .answered = answered,
                               .describe = describe_changes,
                               .add_json = add_json,
                               .draw = draw_changes};
