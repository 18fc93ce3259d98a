// A legend says what the things in someone else's map are, so that the map need not be edited.
#pragma once

#include "geometry.h"
#include "problems.h"
#include "role.h"
#include "rules.h"

#define LEGEND_FILE_NAME "hangtime-legend.ini"

enum { LEGEND_MOST_LINES = 256, LEGEND_MOST_SELECTORS = 8 };

typedef enum {
    SELECT_LAYER,
    SELECT_CLASS,
    SELECT_NAME,
    SELECT_PROPERTY,
    SELECT_VALUE,
    SELECT_CHAR,
    SELECT_SHAPE,
    SELECT_TILE,
    SELECT_AT, // from here on they are positions, which match nothing in the map
    SELECT_EDGE,
    SELECT_ALL, // all:coin, a goal that is in no one place
    SELECT_COUNT
} SelectorKind;

extern const char *const SELECTOR_NAMES[SELECT_COUNT];
extern const char *const SHAPE_WORDS[]; // for each Shape

typedef struct {
    uint32_t first, last;
} IdRange;

typedef struct {
    SelectorKind kind;
    char *text;  // after the colon, without quotes
    char *value; // of property:NAME=VALUE; or NULL
    IdRange *ids;
    int id_count;
    Vec point;
    Direction edge;
} Selector;

typedef struct {
    Role role;
    Selector selectors[LEGEND_MOST_SELECTORS]; // all must match
    int selector_count;
    char *text;     // as it was written, after the =
    Location where; // line 0 for a text map's built-in characters
} LegendLine;

typedef struct {
    char *path; // NULL if there is no legend
    LegendLine *lines;
    int line_count;
    char *tuning_path;  // or NULL
    int tile_size;      // or 0
    bool is_from_above; // it was found in a folder above the map's
} Legend;

// The nearest legend beside or above a map, for the caller to free; or NULL. Every path that was
// tried is added to `tried`, so that a legend can be noticed when it appears.
char *legend_find(const char *map_path, Names *tried);
bool legend_is_beside(const char *found_path, const char *map_path);

// Call legend_free whether or not these succeed.
bool legend_load(Legend *legend, const char *path, Problems *problems);
bool legend_parse(Legend *legend, const char *text, const char *path, Problems *problems);
void legend_free(Legend *legend);

// selectors.c

// Adds the line `role = text`.
bool legend_add(Legend *legend, Role role, const char *text, Location where, Problems *problems);
void legend_drop(Legend *legend, int index);
void legend_drop_last(Legend *legend);

// A selector as a legend must spell it, for the caller to free. `value` may be NULL.
char *selector_spelled(SelectorKind kind, const char *text, const char *value);

// Ends `text` at the first `mark` outside quotes, and returns what follows it; or NULL.
char *selector_cut(char *text, char mark);

// A trimmed copy, for the caller to free. Inside quotes, "" is one quote.
char *selector_unquoted(char *text);
bool selector_quotes_are_closed(const char *text);

bool legend_line_has(const LegendLine *line, SelectorKind kind);

// The line `goal = all:coin`, or NULL. While there is one, nothing else is a goal.
const LegendLine *legend_all_coins(const Legend *legend);

// Whether the line is a position that is the goal or the spawn only of a map that has none itself.
bool legend_line_is_fallback(const Legend *legend, const LegendLine *line, Quirks quirks);

static inline bool legend_line_is_position(const LegendLine *line)
{
    return line->selectors[0].kind >= SELECT_AT;
}
