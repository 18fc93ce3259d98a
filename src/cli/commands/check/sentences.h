// The sentences in which a level's answers are given, so that a designer can act on them.
#pragma once

#include "level_report.h"

enum { MOST_LISTED = 8 }; // coins, traps and the like; the JSON and the map have them all

typedef enum {
    SENTENCE_FACT,
    SENTENCE_WARNING,
    SENTENCE_CAUSE,  // of a verdict other than beatable
    SENTENCE_FAILURE // it fails the check, whatever the verdict
} SentenceKind;

typedef struct {
    SentenceKind kind;
    char *text; // one line, safe to print
    char *file; // that it is about, if that is not the level's own; or NULL
    int line;   // of that file; 0 if that is not known
} Sentence;

typedef struct {
    Sentence *items;
    int count;
} Sentences;

typedef struct {
    const LevelReport *level;
    Sentences sentences;
} SentenceWriter;

// Takes over `text`, which may quote a game. `about` is the point that it concerns, or NULL.
Sentence *sentence_add(SentenceWriter *writer, SentenceKind kind, const Vec *about, char *text);
void sentence_say(SentenceWriter *writer, SentenceKind kind, const char *text);
void sentences_free(Sentences *sentences);

// "12,7"
Word tile_text(Vec tile);

// "(200, 112)"
Word px_text(Vec point);

// The line of the level's file that puts something at `point`, or 0.
int line_of_point(const LevelReport *level, Vec point);
