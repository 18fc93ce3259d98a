#include "github.h"

#include "escape.h"
#include "heap.h"
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A newline would end the command and let a user's text start another. In a property, so would a
// colon or a comma.
static void print_escaped(const char *text, bool is_property)
{
    char *utf8 = escape_to_utf8(text);
    for (const char *at = utf8; *at; at++) {
        if ((unsigned char)*at < ' ' || strchr(is_property ? "%:," : "%", *at)) {
            printf("%%%02X", (unsigned)*at);
        } else {
            putchar(*at);
        }
    }
    free(utf8);
}

// The nearest folder above a file that has a .git, or else is the runner's workspace, as a checkout
// made without git is. With neither, it is the current folder. The caller frees it.
static char *repository_of(const char *path)
{
    char *workspace = system_path_variable("GITHUB_WORKSPACE");
    char *folder = system_real_path(path);
    bool is_top = false;
    while (!is_top && folder && strchr(folder, '/')) {
        *strrchr(folder, '/') = '\0';
        char *git = text_format("%s/.git", folder);
        is_top = path_exists(git) || (workspace && path_same_real_path(folder, workspace));
        free(git);
    }
    char *top = heap_string(is_top ? folder : ".");
    free(folder);
    free(workspace);
    return top;
}

// All but the text. GitHub knows a file only by its plain path from the top of the repository.
static void begin_annotation(const char *severity, const char *path, int line, const char *title)
{
    printf("::%s ", severity);
    if (path && path_is_file(path)) {
        char *top = repository_of(path);
        text_append(&top, "/.");
        char *relative = path_from(top, path);
        free(top);
        fputs("file=", stdout);
        print_escaped(relative, true);
        free(relative);
        if (line > 0) {
            printf(",line=%d", line);
        }
        putchar(',');
    }
    fputs("title=", stdout);
    print_escaped(title, true);
    fputs("::", stdout);
}

static void print_verdict(const JobOutcome *outcome)
{
    printf(": %s, %s", outcome_name(outcome), outcome->summary);
    if (outcome->assumptions.legend) {
        fputs("  legend: ", stdout);
        print_escaped(outcome->assumptions.legend, false);
    }
}

// Each starts with `line_break`, and then with a word that keeps it from being a command.
static void print_assumptions(const Assumptions *assumptions, const char *line_break)
{
    Names lines = {0};
    assumptions_add_run_lines(&lines, assumptions);
    for (int i = 0; i < assumptions->of_level.count; i++) {
        names_take(&lines, text_format("Assumed: %s", assumptions->of_level.items[i]));
    }
    for (int i = 0; i < lines.count; i++) {
        fputs(line_break, stdout);
        print_escaped(lines.items[i], false);
    }
    names_free(&lines);
}

// The causes share one annotation, as GitHub shows only a few for each step.
static void print_broken(const char *title, const JobOutcome *outcome)
{
    const Sentences *sentences = &outcome->sentences;
    int line = 0;
    for (int i = 0; i < sentences->count && line == 0; i++) {
        const Sentence *sentence = &sentences->items[i];
        line = sentence->kind == SENTENCE_CAUSE && !sentence->file ? sentence->line : 0;
    }
    begin_annotation("error", outcome->path, line ? line : outcome->line, title);
    print_escaped(title, false);
    print_verdict(outcome);
    for (int i = 0; i < sentences->count; i++) {
        if (sentences->items[i].kind == SENTENCE_CAUSE) {
            fputs("%0A", stdout);
            print_escaped(sentences->items[i].text, false);
        }
    }
    print_assumptions(&outcome->assumptions, "%0A");
    putchar('\n');
}

void github_print_outcome(const char *title, const JobOutcome *outcome)
{
    if (outcome_lacks_route(outcome)) {
        print_broken(title, outcome);
    } else if (outcome->checked) { // the first word keeps a file's name from starting a command
        printf("Checked %s", title);
        print_verdict(outcome);
        print_assumptions(&outcome->assumptions, "\n  ");
        putchar('\n');
    }
    for (int i = 0; i < outcome->sentences.count; i++) {
        const Sentence *sentence = &outcome->sentences.items[i];
        if (sentence->file && path_is_file(sentence->file)) { // the line that a fix would change
            begin_annotation("notice", sentence->file, sentence->line, title);
            print_escaped(title, false);
            fputs(": ", stdout);
            print_escaped(sentence->text, false);
            putchar('\n');
        } else if (sentence->kind == SENTENCE_FACT ||
                   (sentence->kind == SENTENCE_CAUSE && !outcome_lacks_route(outcome))) {
            printf("  %s\n", sentence->text);
        } else if (sentence->kind != SENTENCE_CAUSE) {
            begin_annotation(sentence->kind == SENTENCE_FAILURE ? "error" : "warning",
                             outcome->path, sentence->line, title);
            print_escaped(sentence->text, false);
            putchar('\n');
        }
    }
}

// A message is "file:line: cause" or "file: cause". The file may be a tileset or a legend.
void github_print_message(const char *message, const char *level_path)
{
    size_t known = level_path && text_starts_with(message, level_path) ? strlen(level_path) : 0;
    const char *cause = strstr(message + known, ": ");
    char *file = text_format("%.*s", cause ? (int)(cause - message) : 0, message);
    char *colon = strrchr(file + known * (cause != NULL), ':');
    int64_t line = 0;
    if (colon && text_to_count(colon + 1, INT32_MAX, &line)) {
        *colon = '\0';
    }
    bool is_file = path_is_file(file);
    begin_annotation(cause && text_starts_with(cause, ": warning: ") ? "warning" : "error",
                     is_file ? file : level_path, is_file ? (int)line : 0, "hangtime check");
    print_escaped(message, false);
    putchar('\n');
    free(file);
}
