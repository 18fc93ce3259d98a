// --explain: the jump that falls short, and the values that fix it.
#include "answer.h"

#include "heap.h"
#include "tuning_value.h"

static Answered answered(const Report *report)
{
    return report->has.explain;
}

// "0.14 px too high"
static Word shortfall_text(const Blocked *blocked)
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
    const Report *report = writer->level->report;
    Word from = tile_text(report_tile_of_player(report, blocked->from, blocked->from_down));
    Word to = tile_text(report_tile_of_player(report, blocked->to, blocked->to_down));
    Word by = shortfall_text(blocked);
    sentence_add(writer, SENTENCE_CAUSE, &blocked->to,
                 blocked->what == TO_PLACE
                     ? text_format("The %s from %s to %s is %s.",
                                   blocked->too_high ? "ledge" : "jump", from.text, to.text,
                                   by.text)
                     : text_format("The %s at %s is %s from %s.", THINGS[blocked->what], to.text,
                                   by.text, from.text));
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
    sentence_add(writer, SENTENCE_CAUSE, NULL, text);
}

static void describe_explanation(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    bool whole = report->has.explain == ANSWER_WHOLE;
    if (report->blocked.known) {
        describe_blocked(writer, &report->blocked);
    } else if (whole) {
        sentence_say(writer, SENTENCE_CAUSE,
                     "No one jump was found to be the cause. The way may be shut.");
    }
    if (report->fix_count > 0) {
        describe_fixes(writer, report);
    } else if (whole) {
        sentence_say(
            writer, SENTENCE_CAUSE,
            "No change to the jump, gravity or run speed alone, up to threefold, gave a route.");
    }
    if (!whole) {
        sentence_say(writer, SENTENCE_WARNING,
                     "Time ran out, so there may be nearer fixes, or another cause.");
    } else if (report->search.verdict == VERDICT_OUT_OF_BUDGET) {
        sentence_say(writer, SENTENCE_WARNING,
                     "A limit cut the search short, so it may work as it is.");
    }
}

static json_t *blocked_json(const Report *report)
{
    const Blocked *blocked = &report->blocked;
    if (!blocked->known) {
        return json_null();
    }
    return json_pack(
        "{s:o, s:o, s:f, s:s}", "from_tile",
        json_tile(report_tile_of_player(report, blocked->from, blocked->from_down)), "to_tile",
        json_tile(report_tile_of_player(report, blocked->to, blocked->to_down)), "short_by",
        round(blocked->short_by * 1e3) / 1e3, "too", blocked->too_high ? "high" : "far");
}

static json_t *fixes_json(const Report *report)
{
    json_t *fixes = json_array();
    for (int i = 0; i < report->fix_count; i++) {
        const Fix *fix = &report->fixes[i];
        json_array_append_new(
            fixes, json_pack("{s:s, s:f}", "key", knob_name(fix->knob), "value", fix->value));
    }
    return fixes;
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "blocked", blocked_json(level->report));
    json_object_set_new(entry, "fixes", fixes_json(level->report));
}

static void draw_blocked(Picture *picture)
{
    const Blocked *blocked = &picture->level->report->blocked;
    if (blocked->known && blocked->arc_count > 0) {
        Vec last = blocked->arc[blocked->arc_count - 1];
        picture_jump(picture, blocked->arc, blocked->arc_count, PICTURE_RED);
        svg_line(picture->out, last, blocked->to, PICTURE_RING " stroke-dasharray=\"2 3\"");
        svg_circle(picture->out, blocked->to, 2.5, "fill=\"" PICTURE_RED "\"");
        picture_label(picture, blocked->to, 0, PICTURE_RED, shortfall_text(blocked).text);
    }
}

const Answer EXPLANATION_ANSWER = {.name = "explain",
                                   .answered = answered,
                                   .describe = describe_explanation,
                                   .add_json = add_json,
                                   .draw = draw_blocked};
