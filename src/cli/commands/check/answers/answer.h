// How the answer to one question is given: as sentences, as fields of the level's JSON entry, and
// as marks on its map. Each question has a file in this folder, and a row in ANSWERS.
#pragma once

#include "../picture.h"
#include "../sentences.h"
#include "output/json.h"

typedef struct {
    const char *name; // in the JSON's "cut_short"

    // The other functions are called only if this is not ANSWER_NONE.
    Answered (*answered)(const LevelReport *level);
    void (*describe)(SentenceWriter *writer);
    void (*add_json)(json_t *entry, const LevelReport *level);
    void (*draw)(Picture *picture); // or NULL
} Answer;

extern const Answer PARTING_ANSWER;
extern const Answer UNCHECKED_EXITS_ANSWER;
extern const Answer CHANGES_ANSWER;
extern const Answer ALL_COINS_ANSWER;
extern const Answer SAVED_ROUTE_ANSWER;
extern const Answer EXPLANATION_ANSWER;
extern const Answer MARGIN_ANSWER;
extern const Answer SLACK_ANSWER;
extern const Answer COINS_ANSWER;
extern const Answer TRAPS_ANSWER;
extern const Answer UNANSWERED_ANSWER;
