#include "assumptions.h"

#include "escape.h"
#include "heap.h"
#include "output/json.h"

#include <stdlib.h>
#include <string.h>

// Takes over `text`, which may quote a map or the command line.
static void add_sentence(Names *sentences, char *text)
{
    names_take(sentences, escape_to_line(text));
    free(text);
}

static void assume_tuning(Assumptions *assumptions, const Invocation *invocation,
                          const LevelFile *file)
{
    const TuningRequest *request = &invocation->request;
    Problems ignored = {0}; // they are reported when it is loaded
    char *path = tuning_source_path(request, file->tuning_path, &invocation->folders, &ignored);
    char *shipped = folders_asset(&invocation->folders, "tuning.ini");
    bool is_shipped = path && strcmp(path, shipped) == 0;
    const char *option = request->config ? "--config" : request->preset ? "--preset" : NULL;
    if (file->tuning_path && option) {
        add_sentence(&assumptions->of_level, text_format("%s overrules the level's own tuning, %s.",
                                                         option, file->tuning_path));
    } else if (file->tuning_path) {
        add_sentence(&assumptions->of_level,
                     text_format("The tuning is the one that the %s names, %s.",
                                 file->legend.tuning_path ? "legend" : "map", path));
    } else if (!option && !is_shipped) {
        add_sentence(&assumptions->of_run,
                     text_format("The tuning is your own, %s, and not the shipped one.", path));
    }
    assumptions->tuning = path;
    assumptions->tuning_is_known =
        !path || (!option && (file->tuning_path || !is_shipped || file->shipped));
    problems_free(&ignored);
    free(shipped);
}

static void assume_assignments(Assumptions *assumptions, const char *what, const Names *assignments)
{
    char *changes = NULL;
    for (int i = 0; i < assignments->count; i++) {
        text_append(&changes, "%s%s", i > 0 ? ", " : "", assignments->items[i]);
    }
    if (changes) {
        add_sentence(&assumptions->of_run, text_format("--set changes %s: %s.", what, changes));
    }
    free(changes);
}

static void assume_options(Assumptions *assumptions, const CheckOptions *options)
{
    static const char *const LAW_USES[] = {
        [LAW_NEVER] = "never, the bend button is never pressed",
        [LAW_ALWAYS] = "always, the bend button is held throughout",
        [LAW_GROUND] = "ground, the bend button is pressed and let go only on the ground"};
    assume_assignments(assumptions, "the tuning", &options->invocation->request.assignments);
    if (options->limits.law != LAW_FREE) {
        add_sentence(&assumptions->of_run,
                     text_format("With --law %s.", LAW_USES[options->limits.law]));
    }
}

Assumptions assumptions_of(const CheckOptions *options, const LevelFile *file, bool playable)
{
    Assumptions assumptions = {.legend = file->legend.path ? heap_string(file->legend.path) : NULL};
    assume_tuning(&assumptions, options->invocation, file);
    assume_options(&assumptions, options);
    Names of_map = {0};
    if (playable) {
        level_file_assumptions(file, &of_map);
    }
    for (int i = 0; i < of_map.count; i++) {
        names_take(&assumptions.of_level, escape_to_line(of_map.items[i]));
    }
    names_free(&of_map);
    return assumptions;
}

Assumptions assumptions_of_game(const CheckOptions *options, const GameInfo *info,
                                const char *legend)
{
    Assumptions assumptions = {.tuning_is_known = true};
    assumptions.legend = legend ? heap_string(legend) : NULL;
    assume_assignments(&assumptions, "the game's keys", &options->games.assignments);
    for (int i = 0; info && i < info->assumed.count; i++) {
        add_sentence(&assumptions.of_level, heap_string(info->assumed.items[i]));
    }
    return assumptions;
}

void assumptions_free(Assumptions *assumptions)
{
    free(assumptions->tuning);
    free(assumptions->legend);
    names_free(&assumptions->of_run);
    names_free(&assumptions->of_level);
    *assumptions = (Assumptions){0};
}

static void add_if_new(Names *lines, char *text)
{
    char *line = escape_to_line(text);
    if (names_find(lines, line) < 0) {
        names_add(lines, line);
    }
    free(line);
    free(text);
}

void assumptions_add_run_lines(Names *lines, const Assumptions *assumptions)
{
    if (!assumptions->tuning_is_known) {
        add_if_new(lines, text_format("Tuning: %s", assumptions->tuning));
    }
    for (int i = 0; i < assumptions->of_run.count; i++) {
        add_if_new(lines, text_format("Assumed: %s", assumptions->of_run.items[i]));
    }
}

static void append_all(json_t *array, const Names *sentences)
{
    for (int i = 0; i < sentences->count; i++) {
        json_array_append_new(array, json_text(sentences->items[i]));
    }
}

void assumptions_add_json(json_t *entry, const Assumptions *assumptions)
{
    json_t *assumed = json_array();
    append_all(assumed, &assumptions->of_run);
    append_all(assumed, &assumptions->of_level);
    json_object_set_new(entry, "tuning", json_text(assumptions->tuning));
    json_object_set_new(entry, "legend", json_text(assumptions->legend));
    json_object_set_new(entry, "assumed", assumed);
}
