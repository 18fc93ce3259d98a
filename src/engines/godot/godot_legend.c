#include "godot_legend.h"

#include "file_in.h"
#include "heap.h"
#include "ini_file.h"
#include "legend/legend.h"

#include <stdlib.h>
#include <string.h>

typedef enum { TAKES_NODES, TAKES_GOAL, TAKES_ACTION, TAKES_ACTIONS, TAKES_FILE } ValueKind;

typedef struct {
    const char *name, *section;
    ValueKind takes;
    bool repeats, may_be_none;
} LegendWord;

static const LegendWord WORDS[] = {
    {"coin", "legend", TAKES_NODES, true, true},
    {"goal", "legend", TAKES_GOAL, true, true},
    {"hazard", "legend", TAKES_NODES, true},
    {"spawn", "legend", TAKES_NODES},
    {"player", "game", TAKES_NODES},
    {"scene", "game", TAKES_FILE},
    {"left", "game", TAKES_ACTION, false, true},
    {"right", "game", TAKES_ACTION, false, true},
    {"up", "game", TAKES_ACTION, false, true},
    {"down", "game", TAKES_ACTION, false, true},
    {"jump", "game", TAKES_ACTION, false, true},
    {"buttons", "game", TAKES_ACTIONS, true, true},
};

static const char *const NODE_SELECTORS[] = {"name", "class", "group", "scene"};

typedef struct {
    const char *text;
    json_t *lines;
    int first_lines[COUNT_OF(WORDS)];
} Reader;

static void add_selector(json_t *selectors, const char *kind, const char *text)
{
    json_array_append_new(selectors, json_pack("{ss ss}", "kind", kind, "text", text));
}

// One of those that only a goal can be. False if `kind` is none of them.
static bool read_goal(json_t *selectors, const char *kind, const char *text, Location where,
                      Problems *problems)
{
    const char *dot = text ? strrchr(text, '.') : NULL;
    if (text_same(kind, "all") && !text_same(text, "coin")) {
        problems_add(problems, where, "all: takes only coin");
    } else if (text_same(kind, "signal") && (!dot || dot == text || !dot[1])) {
        problems_add(problems, where,
                     "signal: takes an autoload or a node, a dot, and its signal, as in "
                     "signal:Events.level_completed");
    } else if (!text_same(kind, "all") && !text_same(kind, "signal") &&
               !(text_same(kind, "scene_change") && !text)) {
        return false;
    }
    add_selector(selectors, kind, text ? text : "");
    return true;
}

static void read_selector(json_t *selectors, const LegendWord *word, char *written, bool is_alone,
                          Location where, Problems *problems)
{
    Word excerpt = text_excerpt(text_trim(written));
    char *argument = selector_cut(written, ':');
    char *text = argument ? selector_unquoted(argument) : NULL;
    const char *kind = text_lower(text_trim(written));
    if (text && text_index(kind, NODE_SELECTORS, COUNT_OF(NODE_SELECTORS)) >= 0) {
        add_selector(selectors, kind, text);
        if (!*text) {
            problems_add(problems, where, "%s: takes something to look for", kind);
        }
    } else if (word->takes != TAKES_GOAL || !read_goal(selectors, kind, text, where, problems)) {
        problems_add(problems, where, "expected name:, class:, group: or scene:%s, not '%s'",
                     word->takes == TAKES_GOAL ? ", or signal:, all:coin or scene_change" : "",
                     excerpt.text);
    } else if (!is_alone) {
        problems_add(problems, where, "'%s' cannot be joined with +; give it a line of its own",
                     excerpt.text);
    }
    free(text);
}

static json_t *read_selectors(const LegendWord *word, char *text, Location where,
                              Problems *problems)
{
    json_t *selectors = json_array();
    if (word->may_be_none && text_same(text, "none")) {
        add_selector(selectors, "none", "");
        return selectors;
    }
    for (char *rest = NULL; text; text = rest) {
        rest = selector_cut(text, '+');
        read_selector(selectors, word, text, !rest && json_array_size(selectors) == 0, where,
                      problems);
    }
    return selectors;
}

static json_t *read_actions(const LegendWord *word, char *text, Location where, Problems *problems)
{
    json_t *actions = json_array();
    text = text_same(text, "none") ? NULL : text;
    for (char *rest = NULL; text; text = rest) {
        rest = selector_cut(text, ',');
        char *action = selector_unquoted(text);
        if (*action) {
            json_array_append_new(actions, json_string(action));
        }
        free(action);
    }
    if (word->takes == TAKES_ACTION && json_array_size(actions) > 1) {
        problems_add(problems, where, "%s takes one action; others go in `buttons`", word->name);
    }
    return actions;
}

// The value is taken from the file's own text, because inih would cut it at a quoted semicolon.
static void read_value(const Reader *reader, const LegendWord *word, const IniEntry *entry,
                       Problems *problems)
{
    char *raw = text_format("%.*s", (int)(entry->value_end - entry->value_start),
                            reader->text + entry->value_start);
    text_plain_spaces(raw);
    char *value = heap_string(raw[0] == '"' || raw[0] == '\'' ? entry->value : text_trim(raw));
    json_t *line =
        json_pack("{ss ss si}", "word", word->name, "text", value, "line", entry->where.line);
    if (!*value && word->takes != TAKES_ACTIONS) {
        problems_add(problems, entry->where, "%s has nothing after its =", word->name);
    } else if (!selector_quotes_are_closed(value)) {
        problems_add(problems, entry->where, "a double quote is not closed");
    } else if (word->takes == TAKES_ACTION || word->takes == TAKES_ACTIONS) {
        json_object_set_new(line, "actions", read_actions(word, value, entry->where, problems));
    } else if (word->takes != TAKES_FILE) {
        json_object_set_new(line, "selectors", read_selectors(word, value, entry->where, problems));
    }
    json_array_append_new(reader->lines, line);
    free(value);
    free(raw);
}

static void report_unknown(const IniEntry *entry, Problems *problems)
{
    Suggestion suggestion = {.typed = entry->name};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        suggestion_offer(&suggestion, WORDS[i].name, WORDS[i].name);
    }
    if (suggestion.best) {
        problems_add(problems, entry->where, "unknown word '%s'; did you mean '%s'?",
                     text_excerpt(entry->name).text, suggestion.best);
    } else {
        problems_add(problems, entry->where,
                     "unknown word '%s'; for a Godot scene, [legend] has coin, goal, hazard and "
                     "spawn, and [game] has player, scene, left, right, up, down, jump and buttons",
                     text_excerpt(entry->name).text);
    }
}

static void read_entry(void *context, const IniEntry *entry, Problems *problems)
{
    Reader *reader = context;
    int index = 0;
    while (index < COUNT_OF(WORDS) && !text_same(entry->name, WORDS[index].name)) {
        index++;
    }
    const char *section = *entry->section ? entry->section : "legend";
    if (!text_same(section, "legend") && !text_same(section, "game")) {
        problems_add(problems, entry->where,
                     "the legend of a Godot scene has [legend] and [game], not [%s]",
                     text_excerpt(section).text);
    } else if (index == COUNT_OF(WORDS)) {
        report_unknown(entry, problems);
    } else if (!text_same(section, WORDS[index].section) && !text_same(entry->name, "spawn")) {
        problems_add(problems, entry->where, "%s belongs under [%s]", entry->name,
                     WORDS[index].section);
    } else if (reader->first_lines[index] && !WORDS[index].repeats) {
        problems_add(problems, entry->where, "%s was already given on line %d", entry->name,
                     reader->first_lines[index]);
    } else if (json_array_size(reader->lines) >= LEGEND_MOST_LINES) {
        problems_add(problems, entry->where, "too many lines: the limit is %d", LEGEND_MOST_LINES);
    } else {
        reader->first_lines[index] = entry->where.line;
        read_value(reader, &WORDS[index], entry, problems);
    }
}

json_t *godot_legend_parse(const char *text, const char *path, Problems *problems)
{
    Reader reader = {.text = text, .lines = json_array()};
    if (!ini_file_parse(text, path, read_entry, &reader, problems)) {
        json_decref(reader.lines);
        return NULL;
    }
    return reader.lines;
}

json_t *godot_legend_load(const char *path, Problems *problems)
{
    char *text = file_read_text(path, INI_MOST_MIB, problems);
    json_t *lines = text ? godot_legend_parse(text, path, problems) : NULL;
    free(text);
    return lines;
}
