// --margin: the values of one key at which the level can be beaten.
#include "answer.h"

#include "heap.h"
#include "tuning_value.h"

#include <stdlib.h>

static Answered answered(const Report *report)
{
    return report->has.margin;
}

static void describe_margin(SentenceWriter *writer)
{
    const Report *report = writer->level->report;
    const TuningKey *key = report->question->margin;
    bool has_least = isfinite(report->margin.least);
    bool has_most = isfinite(report->margin.most);
    Word least = has_least ? tuning_value_text(key, report->margin.least) : (Word){0};
    Word most = has_most ? tuning_value_text(key, report->margin.most) : (Word){0};
    char *range = has_least && has_most ? text_format("from %s to %s", least.text, most.text)
                  : has_least           ? text_format("from %s up", least.text)
                  : has_most            ? text_format("up to %s", most.text)
                                        : heap_string("at every value tried");
    sentence_add(
        writer, SENTENCE_FACT, NULL,
        text_format("It works with %s %s (it is %s).", key->name, range,
                    tuning_value_text(key, tuning_get(&report->question->tuning, key)).text));
    free(range);
    if (report->has.margin == ANSWER_CUT_SHORT) {
        sentence_say(writer, SENTENCE_WARNING, "Time ran out, so the range may be wider.");
    }
}

static json_t *margin_json(const Report *report)
{
    return json_pack("{s:s, s:o, s:o}", "key", report->question->margin->name, "min",
                     json_finite_or_null(report->margin.least), "max",
                     json_finite_or_null(report->margin.most));
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "margin", margin_json(level->report));
}

const Answer MARGIN_ANSWER = {
    .name = "margin", .answered = answered, .describe = describe_margin, .add_json = add_json};
