// What a map has that a legend could select, how much of it, and what that acts as.
#pragma once

#include "idle_lines.h"
#include "piece.h"

typedef struct {
    SelectorKind kind;
    const char *text;  // it points into the map
    const char *value; // a property's value, or an IntGrid value's number; or NULL
    char *selector;    // as a legend would spell it
    int tiles, objects;
    int roles[ROLE_COUNT];     // how many of those act as each
    const Piece *last_counted; // only while the survey is made
} Feature;

typedef struct {
    Feature *features; // in order of kind, and then as they come in the map
    int count;
    bool cut_short; // the map has more than SURVEY_MOST_FEATURES
} Survey;

enum { SURVEY_MOST_FEATURES = 10000 };

Survey survey_of(const Map *map, const Legend *legend);
void survey_free(Survey *survey);

// unused.c: notes why each line that is not `used` has no effect, and what the map has in its
// place.
void survey_note_unused(const Map *map, const Legend *legend, const bool *used, IdleLines *idle);
