#include "answers.h"

#include "heap.h"

// In the order in which they are given.
static const Answer *const ANSWERS[] = {
    &PARTING_ANSWER,         // a game that is not deterministic
    &UNCHECKED_EXITS_ANSWER, // a Godot scene with no goal
    &CHANGES_ANSWER,         // --baseline and --write-baseline
    &ALL_COINS_ANSWER,       // goal = all:coin
    &MARGIN_ANSWER,          // --margin
    &SLACK_ANSWER,           // --slack and --min-slack
    &SAVED_ROUTE_ANSWER,     // --explain, of another game with --save
    &EXPLANATION_ANSWER,     // --explain
    &COINS_ANSWER,           // --coins
    &TRAPS_ANSWER,           // --traps
    &UNANSWERED_ANSWER,      // what another game cannot be asked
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
        if (ANSWERS[i]->answered(level)) {
            ANSWERS[i]->describe(&writer);
        }
        if (level->changes && ANSWERS[i] == &COINS_ANSWER) {
            leave_coins_to_baseline(&writer.sentences, first);
        }
    }
    return writer.sentences;
}

static void add_limits_met(json_t *entry, const LevelReport *level)
{
    if (level->has.verdict && level->verdict == VERDICT_OUT_OF_BUDGET) {
        json_object_set_new(entry, "limit",
                            json_string(level->out_of_memory ? "memory"
                                        : level->out_of_time ? "seconds"
                                                             : "nodes"));
    }
    json_t *names = json_array();
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (ANSWERS[i]->answered(level) == ANSWER_CUT_SHORT) {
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
    if (level_report_is_broken(level)) {
        json_object_set_new(entry, "closest_tile", json_tile(level->closest.tile));
    }
    if (level_report_is_broken(level) && level->game) {
        json_object_set_new(entry, "closest_px", json_point(level->closest.px));
    }
    if (level->report && level->report->search.leaves_top) {
        json_object_set_new(entry, "leaves_top", json_true());
    }
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (ANSWERS[i]->answered(level)) {
            ANSWERS[i]->add_json(entry, level);
        }
    }
    add_limits_met(entry, level);
}

void answers_draw(Picture *picture)
{
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        if (ANSWERS[i]->draw && ANSWERS[i]->answered(picture->level)) {
            ANSWERS[i]->draw(picture);
        }
    }
}
