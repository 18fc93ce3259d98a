// --margin: the values of one key at which the level can be beaten.
#include "answer.h"

#include "heap.h"

#include <stdlib.h>

static Answered answered(const LevelReport *level)
{
    return level->has.margin;
}

static void describe_margin(SentenceWriter *writer)
{
    const ReportedMargin *margin = &writer->level->margin;
    const char *least = margin->least.text;
    const char *most = margin->most.text;
    char *range = *least && *most ? text_format("from %s to %s", least, most)
                  : *least        ? text_format("from %s up", least)
                  : *most         ? text_format("up to %s", most)
                                  : heap_string("at every value tried");
    sentence_add(
        writer, SENTENCE_FACT, NULL,
        text_format("It works with %s %s (it is %s).", margin->key, range, margin->today.text));
    free(range);
    if (writer->level->has.margin == ANSWER_CUT_SHORT) {
        sentence_say(writer, SENTENCE_WARNING, "Time ran out, so the range may be wider.");
    }
}

static json_t *margin_json(const ReportedMargin *margin)
{
    return json_pack("{s:o, s:o, s:o}", "key", json_text(margin->key), "min",
                     json_finite_or_null(margin->range.least), "max",
                     json_finite_or_null(margin->range.most));
}

static void add_json(json_t *entry, const LevelReport *level)
{
    json_object_set_new(entry, "margin", margin_json(&level->margin));
}

const Answer MARGIN_ANSWER = {
    .name = "margin", .answered = answered, .describe = describe_margin, .add_json = add_json};
