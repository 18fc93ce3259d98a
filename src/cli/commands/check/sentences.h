// The answers about a level, as sentences that a designer can act on.
#pragma once

#include "checker/checker.h"
#include "level_file.h"

typedef enum {
    SENTENCE_FACT,
    SENTENCE_WARNING,
    SENTENCE_CAUSE,  // of a verdict other than beatable
    SENTENCE_FAILURE // it fails the check, whatever the verdict
} SentenceKind;

typedef struct {
    SentenceKind kind;
    char *text; // holds nothing that a user wrote
    int line;   // of the level's file; 0 if that is not known
} Sentence;

typedef struct {
    Sentence *items;
    int count;
} Sentences;

Sentences sentences_write(const Report *report, const LevelFile *file);
void sentences_free(Sentences *sentences);

// "0.14 px too high"
Word sentences_shortfall(const Blocked *blocked);

// The line of the level's file that puts something at `point`, or 0.
int line_of_point(const LevelFile *file, Vec point);
