#include "answers.h"

#include "heap.h"

// In the order in which they are given.
static const Answer *const ANSWERS[] = {
    &CHANGES_ANSWER,     // --baseline and --write-baseline
    &ALL_COINS_ANSWER,   // goal = all:coin
    &MARGIN_ANSWER,      // --margin
    &SLACK_ANSWER,       // --slack and --min-slack
    &EXPLANATION_ANSWER, // --explain
    &COINS_ANSWER,       // --coins
    &TRAPS_ANSWER,       // --traps
};

// A baseline knows which coins were out of reach before, so its answer decides which ones fail.
static void leave_coins_to_baseline(Sentences *sentences, int first)
{
    for (int i = first; i < sentences->count; i++) {
        sentences->items[i].kind = SENTENCE_FACT;
    }
}

Sentences answers_describe(const LevelReport *level)
{
    SentenceWriter writer = {level};
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        int first = writer.sentences.count;
        if (ANSWERS[i]->answered(level->report)) {
            ANSWERS[i]->describe(&writer);
        }
        if (level->changes && ANSWERS[i] == &COINS_ANSWER) {
            leave_coins_to_baseline(&writer.sentences, first);
        }
    }
    return writer.sentences;
}

static void add_limits_met(json_t *entry, const Report *report)
{
    const SearchResult *result = &report->search;
    if (result->verdict == VERDICT_OUT_OF_BUDGET) {
        json_object_set_new(entry, "limit",
                            json_string(result->out_of_memory ? "memory"
                                        : result->out_of_time ? "seconds"
                                                              : "nodes"));
    }
    json_t *names = json_array();
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (ANSWERS[i]->answered(report) == ANSWER_CUT_SHORT) {
            json_array_append_new(names, json_string(ANSWERS[i]->name));
        }
    }
    if (json_array_size(names) > 0) {
        json_object_set(entry, "cut_short", names);
    }
    json_decref(names);
}

void answers_add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    if (report_is_broken(report)) {
        json_object_set_new(entry, "closest_tile",
                            json_tile(report_tile_at(report, report->search.closest)));
    }
    if (report->search.leaves_top) {
        json_object_set_new(entry, "leaves_top", json_true());
    }
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (ANSWERS[i]->answered(report)) {
            ANSWERS[i]->add_json(entry, level);
        }
    }
    add_limits_met(entry, report);
}

void answers_draw(Picture *picture)
{
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (ANSWERS[i]->draw && ANSWERS[i]->answered(picture->level->report)) {
            ANSWERS[i]->draw(picture);
        }
    }
}
