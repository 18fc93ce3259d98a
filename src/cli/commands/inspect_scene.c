#include "inspect_scene.h"

#include "escape.h"
#include "godot/godot.h"
#include "heap.h"
#include "json_file.h"
#include "output/json.h"
#include "output/terminal.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_COLUMNS = 4 };

typedef struct {
    const char *heading, *member;
} Column;

static json_t *findings_of(Invocation *invocation, bool heeds_legend)
{
    GodotScene scene = {.scene = invocation_level(invocation),
                        .godot = invocation_option(invocation, "godot"),
                        .legend = invocation_option(invocation, "legend"),
                        .folders = &invocation->folders};
    return godot_inspect(&scene, heeds_legend, &invocation->problems);
}

// Row -1 has the headings.
static char *cell_text(const json_t *rows, int row, Column column)
{
    return row < 0 ? heap_string(column.heading)
                   : json_scalar_text(
                         json_object_get(json_array_get(rows, (size_t)row), column.member));
}

static void print_table(const json_t *rows, const Column *columns, int column_count)
{
    int row_count = (int)json_array_size(rows);
    int widths[MOST_COLUMNS] = {0};
    for (int row = -1; row < row_count; row++) {
        for (int i = 0; i < column_count; i++) {
            char *text = cell_text(rows, row, columns[i]);
            widths[i] = (int)max_of(widths[i], name_width(text));
            free(text);
        }
    }
    for (int row = -1; row_count > 0 && row < row_count; row++) {
        fputs(row < 0 ? "\n" : "", stdout);
        for (int i = 0, owed = 0; i < column_count; i++) {
            char *text = cell_text(rows, row, columns[i]);
            if (*text) {
                printf("%*s", owed, "");
                print_name(text, 0);
                owed = 0;
            }
            owed += widths[i] - name_width(text) + 2;
            free(text);
        }
        putchar('\n');
    }
}

static void print_lines(const char *heading, const json_t *lines)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        printf("%s  ", i == 0 ? heading : "");
        print_name(json_string_value(json_array_get(lines, i)), 0);
        putchar('\n');
    }
}

static void print_keys(json_t *keys)
{
    static const Column COLUMNS[] = {{"Key", "name"}, {"Value", "value"}, {"Written in", "where"}};
    json_t *rows = json_array();
    const char *name = NULL;
    const json_t *key = NULL;
    json_object_foreach (keys, name, key) {
        const char *file = json_member_text(key, "file", "");
        int line = (int)json_number_value(json_object_get(key, "line"));
        json_array_append_new(
            rows, json_pack("{ss sO so}", "name", name, "value", json_object_get(key, "value"),
                            "where", line ? json_sprintf("%s:%d", file, line) : json_string(file)));
    }
    print_table(rows, COLUMNS, COUNT_OF(COLUMNS));
    json_decref(rows);
}

static void print_unchecked_exits(const json_t *exits)
{
    for (size_t i = 0; i < json_array_size(exits); i++) {
        char *warning = godot_exit_warning(json_array_get(exits, i));
        fputs("  ", stdout);
        print_name(warning, 0);
        putchar('\n');
        free(warning);
    }
}

static void print_findings(const json_t *findings)
{
    static const Column NODES[] = {{"Selector", "selector"},
                                   {"Matches", "count"},
                                   {"Acts as", "acts_as"},
                                   {"When it is touched", "seen"}};
    static const Column ACTIONS[] = {{"Action", "name"}, {"Keys", "keys"}, {"Button", "acts_as"}};
    print_name(json_member_text(findings, "map", ""), 0);
    fputs(": a scene, run by Godot ", stdout);
    print_name(json_member_text(findings, "godot", ""), 0);
    fputs("\nLegend: ", stdout);
    print_name(json_member_text(findings, "legend", "none; --draft writes one"), 0);
    putchar('\n');
    print_lines("\nAssumed:\n", json_object_get(findings, "assumed"));
    print_unchecked_exits(json_object_get(findings, "unchecked_exits"));
    print_table(json_object_get(findings, "nodes"), NODES, COUNT_OF(NODES));
    print_table(json_object_get(findings, "actions"), ACTIONS, COUNT_OF(ACTIONS));
    print_keys(json_object_get(findings, "keys"));
    print_lines("\nSignals that could be the goal:\n", json_object_get(findings, "signals"));
}

bool inspect_scene(Invocation *invocation)
{
    json_t *findings = findings_of(invocation, true);
    if (findings && invocation_option(invocation, "json")) {
        json_print(json_incref(findings));
    } else if (findings) {
        print_findings(findings);
    }
    bool found = findings != NULL;
    json_decref(findings);
    return found;
}

static void append_line(char **text, const char *start, const char *value)
{
    char *line = escape_to_line(value);
    text_append(text, "%s%s\n", start, line);
    free(line);
}

static void append_section(char **text, const char *section, const char *const *words,
                           const json_t *taken)
{
    text_append(text, "\n[%s]\n", section);
    for (; *words; words++) {
        const json_t *values = json_object_get(taken, *words);
        for (size_t i = 0; i < json_array_size(values); i++) {
            append_line(text, word_format("%-7s = ", *words).text,
                        json_string_value(json_array_get(values, i)));
        }
    }
}

static void append_not_taken(char **text, const json_t *lines)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const char *seen = json_member_text(line, "seen", "");
        text_append(text, "\n");
        append_line(text, *seen ? "# Not taken. At a touch: " : "# Not taken.", seen);
        append_line(text, word_format("# %s = ", json_member_text(line, "word", "")).text,
                    json_member_text(line, "value", ""));
    }
}

char *inspect_scene_draft(Invocation *invocation)
{
    json_t *findings = findings_of(invocation, false);
    if (!findings) {
        return NULL;
    }
    char *text = heap_string("# What Hangtime takes with no legend. It still finds whatever has no "
                             "line here.\n");
    const json_t *assumed = json_object_get(findings, "assumed");
    for (size_t i = 0; i < json_array_size(assumed); i++) {
        append_line(&text, "# ", json_string_value(json_array_get(assumed, i)));
    }
    const json_t *taken = json_object_get(findings, "taken");
    append_section(&text, "legend", (const char *const[]){"coin", "goal", "spawn", NULL}, taken);
    append_not_taken(&text, json_object_get(findings, "not_taken"));
    append_section(&text, "game",
                   (const char *const[]){"scene", "player", "left", "right", "up", "down", "jump",
                                         "buttons", NULL},
                   taken);
    json_decref(findings);
    return text;
}
