// Why a legend's line had no effect on a map.
#include "survey.h"

#include "heap.h"

#include <stdlib.h>

enum { MOST_LISTED = 16 };

static const Piece *first_match(const Piece *pieces, int count, const LegendLine *line)
{
    for (int i = 0; i < count; i++) {
        if (piece_matches(&pieces[i], line)) {
            return &pieces[i];
        }
    }
    return NULL;
}

// The line that gives its meaning to the first part that `line` matches, or `line` itself if it
// gives any part its meaning; or NULL.
static const LegendLine *winner_over(const Piece *pieces, int count, const Legend *legend,
                                     const LegendLine *line)
{
    const LegendLine *winner = NULL;
    for (int i = 0; i < count && winner != line; i++) {
        for (int p = 0, parts = piece_part_count(&pieces[i]); p < parts; p++) {
            Piece part = piece_part(&pieces[i], p);
            const LegendLine *own =
                piece_matches(&part, line) ? piece_meaning(&part, legend, 0).line : NULL;
            winner = !winner || own == line ? own : winner;
        }
    }
    return winner;
}

// Adds one more item, unless the list is long enough.
static void add_item(char **list, const char *item, int index)
{
    if (index <= MOST_LISTED) {
        text_append(list, "%s%s", index > 0 ? ", " : "",
                    index == MOST_LISTED ? "..." : text_excerpt(item).text);
    }
}

static char *list_tiles(const Piece *pieces, int count)
{
    char *list = heap_string("");
    for (int i = 0, found = 0; pieces && i < count && found <= MOST_LISTED; i++) {
        if (pieces[i].tile_id >= 0 && !pieces[i].is_data) {
            add_item(&list, word_format("tile:%d", (int)pieces[i].tile_id).text, found++);
        }
    }
    return list;
}

// The features like a selector: those of its kind, and any of another kind with its very text.
static char *list_features(const Survey *survey, const Selector *selector)
{
    char *list = heap_string("");
    int found = 0;
    for (int same_text = 1; same_text >= 0; same_text--) {
        for (int i = 0; i < survey->count; i++) {
            const Feature *feature = &survey->features[i];
            if (text_same(feature->text, selector->text) == same_text &&
                (same_text || feature->kind == selector->kind)) {
                add_item(&list, feature->selector, found++);
            }
        }
    }
    return list;
}

static void note_no_match(const char *map_name, const LegendLine *line, const Piece *pieces,
                          int count, const Survey *survey, IdleLines *idle)
{
    for (int i = 0; i < line->selector_count; i++) {
        const Selector *selector = &line->selectors[i];
        if (!first_match(pieces, count,
                         &(LegendLine){.selectors = {*selector}, .selector_count = 1})) {
            char *list = selector->kind == SELECT_TILE ? list_tiles(pieces, count)
                                                       : list_features(survey, selector);
            idle_lines_add(idle, line, "'%s' matches nothing in %s, which has %s%s%s", line->text,
                           map_name, *list ? list : "nothing for ",
                           *list ? "" : SELECTOR_NAMES[selector->kind],
                           *list ? "" : ": to select; `hangtime inspect` lists what it has");
            free(list);
            return;
        }
    }
    idle_lines_add(idle, line,
                   "'%s' matches nothing in %s, which has each of those but never together",
                   line->text, map_name);
}

void survey_note_unused(const Map *map, const Legend *legend, const bool *used, IdleLines *idle)
{
    Survey survey = {0};
    Piece *pieces = NULL;
    int count = -1; // most legends have no such line, and are spared the survey
    const char *map_name = path_file_name(map->label.where.file);
    for (int i = 0; i < legend->line_count; i++) {
        const LegendLine *line = &legend->lines[i];
        if (used[i] || line->where.line == 0 || legend_line_is_position(line)) {
            continue;
        }
        if (count < 0) {
            pieces = pieces_of(map, &count);
            survey = survey_of(map, legend);
        }
        const LegendLine *earlier = winner_over(pieces, count, legend, line);
        if (!earlier) {
            note_no_match(map_name, line, pieces, count, &survey, idle);
        } else if (earlier->role != line->role) {
            idle_lines_add(idle, line,
                           "'%s' has no effect on %s, because line %d matches first; move it up",
                           line->text, map_name, earlier->where.line);
        }
    }
    free(pieces);
    survey_free(&survey);
}
