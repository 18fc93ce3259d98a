// The right-hand side of a legend's line: selectors joined by +.
#include "legend.h"

#include "heap.h"
#include "map.h"

#include <stdlib.h>
#include <string.h>

const char *const SELECTOR_NAMES[SELECT_COUNT] = {
    "layer", "class", "name", "property", "value", "char", "shape", "tile", "at", "edge", "all"};
const char *const SHAPE_WORDS[] = {[SHAPE_RECTANGLE] = "rectangle",
                                   [SHAPE_POINT] = "point",
                                   [SHAPE_ELLIPSE] = "ellipse",
                                   [SHAPE_CAPSULE] = "capsule",
                                   [SHAPE_POLYGON] = "polygon",
                                   [SHAPE_POLYLINE] = "polyline",
                                   [SHAPE_TEXT] = "text"};

char *selector_cut(char *text, char mark)
{
    for (bool quoted = false; *text; text++) {
        quoted ^= *text == '"';
        if (*text == mark && !quoted) {
            *text = '\0';
            return text + 1;
        }
    }
    return NULL;
}

char *selector_unquoted(char *text)
{
    text = text_trim(text);
    char *copy = heap_alloc(strlen(text) + 1, 1);
    bool quoted = false;
    for (char *out = copy; *text; text++) {
        if (*text != '"') {
            *out++ = *text;
        } else if (quoted && text[1] == '"') {
            *out++ = *text++;
        } else {
            quoted = !quoted;
        }
    }
    return copy;
}

static bool parse_ids(Selector *selector, char *list)
{
    for (char *rest = NULL; list; list = rest) {
        rest = selector_cut(list, ',');
        char *end = selector_cut(list, '-');
        int64_t first = 0;
        int64_t last = 0;
        if (!text_to_count(text_trim(list), GID_ID_MASK, &first) ||
            !text_to_count(text_trim(end ? end : list), GID_ID_MASK, &last) || last < first) {
            return false;
        }
        *APPEND(selector->ids, selector->id_count) = (IdRange){(uint32_t)first, (uint32_t)last};
    }
    return true;
}

static bool parse_point(Vec *point, char *x)
{
    char *y = selector_cut(x, ',');
    return y && text_to_number(text_trim(x), &point->x) &&
           text_to_number(text_trim(y), &point->y) &&
           max_of(fabs(point->x), fabs(point->y)) <= MAP_MOST_PX;
}

static bool parse_edge(Direction *edge, const char *text)
{
    static const char *const EDGES[] = {[DIRECTION_DOWN] = "bottom",
                                        [DIRECTION_UP] = "top",
                                        [DIRECTION_LEFT] = "left",
                                        [DIRECTION_RIGHT] = "right"};
    int index = text_index(text, EDGES, COUNT_OF(EDGES));
    *edge = (Direction)index;
    return index >= 0;
}

static bool is_shape_word(const char *text)
{
    return text_same(text, "any") || text_index(text, SHAPE_WORDS, COUNT_OF(SHAPE_WORDS)) >= 0;
}

// What should have followed the colon; or NULL if all is well.
static const char *parse_argument(Selector *selector, char *text)
{
    switch (selector->kind) {
    case SELECT_TILE:
        return parse_ids(selector, text) ? NULL : "tile ids, as in 7 or 1,4,10-15";
    case SELECT_AT:
        return parse_point(&selector->point, text) ? NULL : "X,Y in pixels";
    case SELECT_EDGE:
        return parse_edge(&selector->edge, text) ? NULL : "left, right, top or bottom";
    case SELECT_ALL:
        return text_same(text, "coin") ? NULL : "only coin";
    case SELECT_SHAPE:
        return is_shape_word(text)
                   ? NULL
                   : "any, rectangle, point, ellipse, capsule, polygon, polyline or text";
    default:
        return *text ? NULL : "something to look for";
    }
}

static bool parse_selector(Selector *selector, char *text, Location where, Problems *problems)
{
    Word written = text_excerpt(text_trim(text));
    char *argument = selector_cut(text, ':');
    text = text_trim(text);
    while (selector->kind < SELECT_COUNT && !text_same(text, SELECTOR_NAMES[selector->kind])) {
        selector->kind++;
    }
    if (!argument || selector->kind == SELECT_COUNT) {
        return problems_add(
            problems, where,
            "expected layer:, class:, name:, property:, tile:, value:, char:, "
            "shape:, at:, edge: or all:, not '%s'; a + that is part of a name needs "
            "double quotes",
            written.text);
    }
    char *value = selector->kind == SELECT_PROPERTY ? selector_cut(argument, '=') : NULL;
    selector->value = value ? selector_unquoted(value) : NULL;
    selector->text = selector_unquoted(argument);
    char *scratch = heap_string(selector->text);
    const char *expected = parse_argument(selector, scratch);
    free(scratch);
    return !expected ||
           problems_add(problems, where, "%s: takes %s, not '%s'", SELECTOR_NAMES[selector->kind],
                        expected, text_excerpt(selector->text).text);
}

bool selector_quotes_are_closed(const char *text)
{
    bool quoted = false;
    for (; *text; text++) {
        quoted ^= *text == '"';
    }
    return !quoted;
}

bool legend_line_has(const LegendLine *line, SelectorKind kind)
{
    for (int i = 0; i < line->selector_count; i++) {
        if (line->selectors[i].kind == kind) {
            return true;
        }
    }
    return false;
}

const LegendLine *legend_all_coins(const Legend *legend)
{
    for (int i = 0; i < legend->line_count; i++) {
        if (legend->lines[i].selectors[0].kind == SELECT_ALL) {
            return &legend->lines[i];
        }
    }
    return NULL;
}

// One legend serves many maps. An edge suits any of them, and so says nothing of this one, and a
// point in a legend from above was measured in some other map.
bool legend_line_is_fallback(const Legend *legend, const LegendLine *line, Quirks quirks)
{
    SelectorKind kind = line->selectors[0].kind;
    return !(quirks & QUIRK_POSITIONS_ADD_GOALS) &&
           (line->role == ROLE_GOAL || line->role == ROLE_SPAWN) &&
           (kind == SELECT_EDGE || (kind == SELECT_AT && legend->is_from_above));
}

static bool check_position(const LegendLine *line, Problems *problems)
{
    bool at_edge = legend_line_has(line, SELECT_EDGE);
    Role role = line->role;
    if (legend_line_has(line, SELECT_ALL)) {
        return (role == ROLE_GOAL && line->selector_count == 1) ||
               problems_add(problems, line->where,
                            "all:coin stands alone, in the line `goal = all:coin`");
    }
    if (!at_edge && !legend_line_has(line, SELECT_AT)) {
        return true;
    }
    if (line->selector_count > 1) {
        return problems_add(
            problems, line->where,
            "a position (at: or edge:) cannot be joined with +; give it a line of its own");
    }
    if (at_edge && role != ROLE_SPAWN && role != ROLE_GOAL && role != ROLE_HAZARD &&
        role != ROLE_SOLID) {
        return problems_add(problems, line->where,
                            "only a spawn, goal, hazard or solid can be at an edge");
    }
    return at_edge || role >= ROLE_HAZARD ||
           problems_add(problems, line->where, "a point cannot be %s", role_name(role));
}

static bool parse_selectors(LegendLine *line, char *text, Problems *problems)
{
    if (!selector_quotes_are_closed(text)) {
        return problems_add(problems, line->where, "a double quote is not closed");
    }
    for (char *rest = NULL; text; text = rest) {
        rest = selector_cut(text, '+');
        if (line->selector_count == LEGEND_MOST_SELECTORS) {
            return problems_add(problems, line->where, "too many selectors: the limit is %d a line",
                                LEGEND_MOST_SELECTORS);
        }
        if (!parse_selector(&line->selectors[line->selector_count++], text, line->where,
                            problems)) {
            return false;
        }
    }
    return check_position(line, problems);
}

bool legend_add(Legend *legend, Role role, const char *text, Location where, Problems *problems)
{
    if (legend->line_count >= LEGEND_MOST_LINES && where.line > 0) {
        return problems_add(problems, where, "too many lines: the limit is %d", LEGEND_MOST_LINES);
    }
    LegendLine *line = APPEND(legend->lines, legend->line_count);
    *line = (LegendLine){.role = role, .text = heap_string(text), .where = where};
    char *scratch = heap_string(text);
    bool parsed = parse_selectors(line, scratch, problems);
    free(scratch);
    if (!parsed) {
        legend_drop_last(legend);
    }
    return parsed;
}

void legend_drop(Legend *legend, int index)
{
    LegendLine *line = &legend->lines[index];
    for (int i = 0; i < line->selector_count; i++) {
        free(line->selectors[i].text);
        free(line->selectors[i].value);
        free(line->selectors[i].ids);
    }
    free(line->text);
    legend->line_count--;
    memmove(line, line + 1, (size_t)(legend->line_count - index) * sizeof *line);
}

void legend_drop_last(Legend *legend)
{
    legend_drop(legend, legend->line_count - 1);
}

static char *quoted_if_need_be(const char *text)
{
    size_t length = strlen(text);
    if (length > 0 && !strpbrk(text, "#;+=\"") && text[0] != ' ' && text[length - 1] != ' ') {
        return heap_string(text);
    }
    char *quoted = heap_alloc(2 * length + 3, 1);
    char *out = quoted;
    for (*out++ = '"'; *text; text++) {
        *out++ = *text;
        if (*text == '"') {
            *out++ = '"';
        }
    }
    *out = '"';
    return quoted;
}

char *selector_spelled(SelectorKind kind, const char *text, const char *value)
{
    char *parts[] = {quoted_if_need_be(text), value ? quoted_if_need_be(value) : NULL};
    char *spelled = text_format("%s:%s%s%s", SELECTOR_NAMES[kind], parts[0], value ? "=" : "",
                                value ? parts[1] : "");
    free(parts[0]);
    free(parts[1]);
    return spelled;
}
