#include "sentences.h"

#include "classes.h"
#include "heap.h"
#include "tuning_value.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 8 }; // coins or traps; the JSON and the map have them all

typedef struct {
    const Report *report;
    const LevelFile *file;
    Sentences sentences;
} SentenceWriter;

// In a text map that is the point's row. In any other it is the smallest object there.
int line_of_point(const LevelFile *file, Vec point)
{
    Box bounds = file->level.bounds;
    if (file->is_text) {
        double y = clamp(point.y, bounds.min.y, bounds.max.y - 1) - bounds.min.y;
        return (int)(y / file->level.grid.cell_size.y) + 1;
    }
    int line = 0;
    double least = INFINITY;
    for (int l = 0; l < file->map.layer_count; l++) {
        const Layer *layer = &file->map.layers[l];
        for (int i = 0; i < layer->object_count; i++) {
            Box box = object_box(layer, &layer->objects[i]);
            Location where = layer->objects[i].label.where;
            double area = box_size(box).x * box_size(box).y;
            if (area < least && layer->roles[i] > ROLE_SCENERY && where.file &&
                box_holds(box_grown(box, 1), box_of_point(point)) &&
                strcmp(where.file, file->path) == 0) {
                line = where.line;
                least = area;
            }
        }
    }
    return line;
}

// Takes over `text`. `about` is the point that it concerns, or NULL.
static void add(SentenceWriter *writer, SentenceKind kind, const Vec *about, char *text)
{
    Sentence *sentence = APPEND(writer->sentences.items, writer->sentences.count);
    sentence->kind = kind;
    sentence->text = text;
    sentence->line = about ? line_of_point(writer->file, *about) : 0;
}

static void say(SentenceWriter *writer, SentenceKind kind, const char *text)
{
    add(writer, kind, NULL, heap_string(text));
}

static Word tile_text(Vec tile)
{
    return word_format("%d,%d", (int)tile.x, (int)tile.y);
}

Word sentences_shortfall(const Blocked *blocked)
{
    if (blocked->short_by >= 0.005) {
        return word_format("%.2f px too %s", blocked->short_by, blocked->too_high ? "high" : "far");
    }
    return (Word){"just out of reach"};
}

static void describe_blocked(SentenceWriter *writer, const Blocked *blocked)
{
    static const char *const THINGS[] = {
        [TO_GOAL] = "goal", [TO_PLATFORM] = "moving platform", [TO_THING] = "spring or ladder"};
    const Report *report = writer->report;
    Word from = tile_text(report_tile_of_player(report, blocked->from, blocked->from_down));
    Word to = tile_text(report_tile_of_player(report, blocked->to, blocked->to_down));
    Word by = sentences_shortfall(blocked);
    add(writer, SENTENCE_CAUSE, &blocked->to,
        blocked->what == TO_PLACE
            ? text_format("The %s from %s to %s is %s.", blocked->too_high ? "ledge" : "jump",
                          from.text, to.text, by.text)
            : text_format("The %s at %s is %s from %s.", THINGS[blocked->what], to.text, by.text,
                          from.text));
}

static void describe_fixes(SentenceWriter *writer, const Report *report)
{
    char *text = heap_string("It works with");
    for (int i = 0; i < report->fix_count; i++) {
        const Fix *fix = &report->fixes[i];
        text_append(&text, " %s%s %s%s", i > 0 ? "or " : "", knob_name(fix->knob),
                    tuning_value_text(knob_key(fix->knob), fix->value).text,
                    i + 1 < report->fix_count ? "," : ".");
    }
    add(writer, SENTENCE_CAUSE, NULL, text);
}

static void describe_explanation(SentenceWriter *writer)
{
    const Report *report = writer->report;
    bool whole = writer->report->has.explain == ANSWER_WHOLE;
    if (report->blocked.known) {
        describe_blocked(writer, &report->blocked);
    } else if (whole) {
        say(writer, SENTENCE_CAUSE, "No one jump was found to be the cause. The way may be shut.");
    }
    if (report->fix_count > 0) {
        describe_fixes(writer, report);
    } else if (whole) {
        say(writer, SENTENCE_CAUSE,
            "No change to the jump, gravity or run speed alone, up to threefold, gave a route.");
    }
    if (!whole) {
        say(writer, SENTENCE_WARNING,
            "Time ran out, so there may be nearer fixes, or another cause.");
    } else if (writer->report->search.verdict == VERDICT_OUT_OF_BUDGET) {
        say(writer, SENTENCE_WARNING, "A limit cut the search short, so it may work as it is.");
    }
}

static void describe_margin(SentenceWriter *writer)
{
    const Report *report = writer->report;
    const TuningKey *key = report->question->margin;
    bool has_least = isfinite(report->margin.least);
    bool has_most = isfinite(report->margin.most);
    Word least = has_least ? tuning_value_text(key, report->margin.least) : (Word){0};
    Word most = has_most ? tuning_value_text(key, report->margin.most) : (Word){0};
    char *range = has_least && has_most ? text_format("from %s to %s", least.text, most.text)
                  : has_least           ? text_format("from %s up", least.text)
                  : has_most            ? text_format("up to %s", most.text)
                                        : heap_string("at every value tried");
    add(writer, SENTENCE_FACT, NULL,
        text_format("It works with %s %s (it is %s).", key->name, range,
                    tuning_value_text(key, tuning_get(&report->question->tuning, key)).text));
    free(range);
    if (report->has.margin == ANSWER_CUT_SHORT) {
        say(writer, SENTENCE_WARNING, "Time ran out, so the range may be wider.");
    }
}

static void describe_slack(SentenceWriter *writer)
{
    const Report *report = writer->report;
    const Slack *slack = &report->slack;
    double ms = report_slack_ms(report);
    double least = report->question->least_slack_ms;
    bool fails = ms < least;
    if (!slack->found) {
        say(writer, fails ? SENTENCE_FAILURE : SENTENCE_WARNING,
            report->has.slack == ANSWER_CUT_SHORT ? "Time ran out before the slack was measured."
            : report->question->tuning.player.control != CONTROL_RUN
                ? "Slack is measured only for a player that runs and jumps."
                : "No route with plain inputs was found, so the slack counts as 0 ms.");
    } else if (isinf(ms)) {
        say(writer, SENTENCE_FACT, "No jump needs timing.");
    } else {
        char *verdict = fails ? text_format(", which is less than %g ms", least) : heap_string("");
        add(writer, fails ? SENTENCE_FAILURE : SENTENCE_FACT, &slack->from,
            text_format("The hardest %s, from %s to %s, has %g ms of slack%s.",
                        slack->is_bend ? "bend" : "jump",
                        tile_text(report_tile_of_jump(report, slack->from)).text,
                        tile_text(report_tile_of_jump(report, slack->to)).text, ms, verdict));
        free(verdict);
    }
}

static void describe_coins(SentenceWriter *writer)
{
    const Report *report = writer->report;
    int total = report->level->sets[BOXES_COIN].count;
    int lost = report->audit.lost_coin_count;
    bool whole = report->has.coins == ANSWER_WHOLE;
    if (lost == 0) {
        add(writer, SENTENCE_FACT, NULL,
            total > 1 ? text_format("All %d coins can be reached.", total)
                      : heap_string(total ? "Its coin can be reached." : "It has no coins."));
    }
    for (int i = 0; i < lost && i < MOST_LISTED; i++) {
        Vec centre = box_centre(report_lost_coin(report, i));
        add(writer, SENTENCE_FAILURE, &centre,
            text_format("The coin at %s %s.", tile_text(report_tile_at(report, centre)).text,
                        whole ? "is out of reach" : "was not reached"));
    }
    if (lost > MOST_LISTED) {
        add(writer, SENTENCE_FAILURE, NULL,
            text_format("In all, %d of %d coins were not reached.", lost, total));
    }
    if (!whole) {
        say(writer, SENTENCE_WARNING,
            "A limit cut the search short, so more coins may be in reach.");
    }
}

static void describe_traps(SentenceWriter *writer)
{
    const Report *report = writer->report;
    const Audit *audit = &report->audit;
    for (int i = 0; i < audit->trap_count && i < MOST_LISTED; i++) {
        const Trap *trap = &audit->traps[i];
        Word tile = tile_text(report_tile_of_player(report, trap->centre, trap->down));
        add(writer, SENTENCE_FAILURE, &trap->centre,
            trap->is_checkpoint
                ? text_format("The checkpoint at %s is a trap: no way leads from it to the goal.",
                              tile.text)
                : text_format("The place at %s is a trap: no way leads out, not even by dying.",
                              tile.text));
    }
    if (audit->trap_count > MOST_LISTED) {
        add(writer, SENTENCE_FAILURE, NULL,
            text_format("In all there are %d traps.", audit->trap_count));
    }
    if (report->has.traps == ANSWER_CUT_SHORT) {
        say(writer, SENTENCE_WARNING,
            "A limit cut the search for traps short, so some may be missed.");
    } else if (audit->trap_count == 0) {
        say(writer, SENTENCE_FACT, "No trap was found.");
    }
}

Sentences sentences_write(const Report *report, const LevelFile *file)
{
    SentenceWriter writer = {report, file};
    if (report->has.explain) {
        describe_explanation(&writer);
    }
    if (report->has.margin) {
        describe_margin(&writer);
    }
    if (report->has.slack) {
        describe_slack(&writer);
    }
    if (report->has.coins) {
        describe_coins(&writer);
    }
    if (report->has.traps) {
        describe_traps(&writer);
    }
    return writer.sentences;
}

void sentences_free(Sentences *sentences)
{
    for (int i = 0; i < sentences->count; i++) {
        free(sentences->items[i].text);
    }
    free(sentences->items);
    *sentences = (Sentences){0};
}
