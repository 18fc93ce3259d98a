// The answers about a level, as sentences that a designer can act on.
#pragma once

#include "answers.h"
#include "level_file.h"

typedef enum {
    NOTE_FACT,
    NOTE_WARNING,
    NOTE_CAUSE,  // of a verdict other than beatable
    NOTE_FAILURE // it fails the check, whatever the verdict
} NoteKind;

typedef struct {
    NoteKind kind;
    char *text; // holds nothing that a user wrote
    int line;   // of the level's file; 0 if that is not known
} Note;

typedef struct {
    Note *items;
    int count;
} Notes;

Notes notes_write(const Answers *answers, const LevelFile *file);
void notes_free(Notes *notes);

// "0.14 px too high"
Word notes_shortfall(const Blocked *blocked);

// The line of the level's file that puts something at `point`, or 0.
int line_of_point(const LevelFile *file, Vec point);
