#include "options.h"

#include "godot/godot.h"
#include "heap.h"
#include "level_list.h"
#include "system.h"
#include "tuning_value.h"

#include <stdlib.h>

enum { MOST_SWEEP_STEPS = 200, PROGRAM_MIB = 48 };

static bool parse_sweep(CheckOptions *options, const char *given, Problems *problems)
{
    Location where = whole_file("--sweep");
    char parts[4][64];
    int length = 0;
    int64_t steps = 0;
    if (sscanf(given, "%63[^=]=%63[^:]:%63[^:]:%63s%n", parts[0], parts[1], parts[2], parts[3],
               &length) != 4 ||
        given[length] || !text_to_count(parts[3], MOST_SWEEP_STEPS, &steps) || steps < 1) {
        return problems_add(
            problems, where,
            "expected KEY=FROM:TO:STEPS with 1 to %d steps, as in jump.speed=300:500:9, not '%s'",
            MOST_SWEEP_STEPS, text_excerpt(given).text);
    }
    const TuningKey *key = NULL;
    double from = 0;
    double to = 0;
    if (options->games.count > 0) { // each looks the name up for itself
        from = text_to_number(parts[1], &from) && text_to_number(parts[2], &to) ? from : NAN;
    } else {
        key = tuning_key_named(text_lower(parts[0]), where, problems);
        if (!key || !tuning_value_parse(key, parts[1], &from, where, problems) ||
            !tuning_value_parse(key, parts[2], &to, where, problems)) {
            return false;
        }
    }
    if (!isfinite((to - from) * 1e9) || !isfinite(from * 1e9)) {
        return problems_add(problems, where, "both ends must be numbers");
    }
    options->swept = heap_string(key ? key->name : parts[0]);
    options->swept_key = key;
    for (int64_t i = 0; i < steps; i++) {
        double value = from + (to - from) * (double)i / max_of((double)steps - 1, 1);
        *APPEND(options->values, options->value_count) =
            key && (key->whole || key->choices) ? round(value) : round(value * 1e6) / 1e6;
    }
    return true;
}

static bool read_law(LawUse *use, Invocation *invocation)
{
    static const char *const NAMES[] = {[LAW_FREE] = "free",
                                        [LAW_NEVER] = "never",
                                        [LAW_ALWAYS] = "always",
                                        [LAW_GROUND] = "ground"};
    const char *given = invocation_option(invocation, "law");
    int index = given ? text_index(given, NAMES, COUNT_OF(NAMES)) : LAW_FREE;
    *use = (LawUse)index;
    return index >= 0 || problems_add(&invocation->problems, whole_file("hangtime"),
                                      "--law must be never, always, ground or free, not '%s'",
                                      text_excerpt(given).text);
}

// Every option that changes how a search goes is read here, into a field of SearchLimits.
static bool read_limits(CheckOptions *options, Invocation *invocation)
{
    int64_t nodes = SEARCH_DEFAULT_NODES;
    int64_t mib = SEARCH_DEFAULT_MIB;
    int64_t threads = system_core_count();
    if (!invocation_count(invocation, "max-nodes", 1, 4000000000, &nodes) ||
        !invocation_count(invocation, "max-memory", 1, (int64_t)(SIZE_MAX >> 24), &mib) ||
        !invocation_count(invocation, "threads", 1, 1024, &threads) ||
        !invocation_amount(invocation, "max-seconds", 0.001, &options->most_seconds)) {
        return false;
    }
    // The limit is for the whole process, so some is kept back for the program and the maps.
    size_t bytes = (size_t)mib << 20;
    bytes -= (size_t)min_of((double)bytes / 2, PROGRAM_MIB << 20);
    options->limits =
        (SearchLimits){.most_nodes = nodes, .most_bytes = bytes, .threads = (int)threads};
    return read_law(&options->limits.law, invocation);
}

static bool read_margin(Question *question, const char *given, Problems *problems)
{
    Location where = whole_file("--margin");
    char *name = text_lower(heap_string(given));
    const TuningKey *key = question->margin = tuning_key_named(name, where, problems);
    free(name);
    return key &&
           (!key->choices ||
            problems_add(problems, where, "%s is a choice, not a number; try --sweep", key->name));
}

static bool read_questions(CheckOptions *options, Invocation *invocation)
{
    const char *margin = invocation_option(invocation, "margin");
    options->question = (Question){.explain = invocation_option(invocation, "explain") != NULL,
                                   .slack = invocation_option(invocation, "slack") ||
                                            invocation_option(invocation, "min-slack"),
                                   .coins = invocation_option(invocation, "coins") != NULL,
                                   .traps = invocation_option(invocation, "traps") != NULL,
                                   .places = invocation_option(invocation, "baseline") ||
                                             invocation_option(invocation, "write-baseline")};
    return invocation_amount(invocation, "min-slack", 0, &options->question.least_slack_ms) &&
           (!margin || options->games.count > 0 ||
            read_margin(&options->question, margin, &invocation->problems));
}

static bool read_format(CheckOptions *options, Invocation *invocation)
{
    static const char *const NAMES[] = {"text", "json", "github"};
    bool json = invocation_option(invocation, "json") != NULL;
    const char *given = invocation_option(invocation, "format");
    int index = given  ? text_index(given, NAMES, COUNT_OF(NAMES))
                : json ? FORMAT_JSON
                       : FORMAT_TEXT;
    if (index < 0) {
        return problems_add(&invocation->problems, whole_file("hangtime"),
                            "--format must be text, json or github, not '%s'",
                            text_excerpt(given).text);
    }
    options->format = (Format)index;
    return !json || options->format == FORMAT_JSON ||
           problems_add(&invocation->problems, whole_file("hangtime"),
                        "give --json or --format %s, not both", NAMES[index]);
}

static bool first_level_has_own_tuning(const CheckOptions *options, const Invocation *invocation)
{
    LevelFile file;
    Problems ignored = {0};
    bool has = level_file_load_with(&file, options->levels.items[0],
                                    invocation_option(invocation, "legend"), 0,
                                    &invocation->folders, &ignored) &&
               file.tuning_path;
    level_file_free(&file);
    problems_free(&ignored);
    return has;
}

bool options_load_tuning(const Invocation *invocation, const char *level_tuning,
                         Tuning *file_tuning, Tuning *tuning, Problems *problems)
{
    TuningRequest file_only = {invocation->request.config, invocation->request.preset};
    char *path =
        tuning_source_load(file_tuning, &file_only, level_tuning, &invocation->folders, problems);
    bool loaded = path != NULL;
    free(path);
    *tuning = *file_tuning;
    return loaded && tuning_source_apply(tuning, &invocation->request, problems);
}

// A fault in the tuning would be every level's, so it ends the run before it begins; unless the
// levels bring their own, or some are other games, and so do not need this one.
static bool read_tuning(CheckOptions *options, Invocation *invocation)
{
    const TuningRequest *request = &invocation->request;
    if (options->games.count == options->levels.count) {
        return true;
    }
    Problems faults = {0};
    options->has_tuning =
        options_load_tuning(invocation, NULL, &options->file_tuning, &options->tuning, &faults);
    for (int i = 0; options->swept_key && options->has_tuning && i < options->value_count; i++) {
        Tuning tuning = options->tuning;
        tuning_set(&tuning, options->swept_key, options->values[i]);
        options->has_tuning = tuning_validate(&tuning, whole_file("--sweep"), &faults);
    }
    bool unneeded = !options->has_tuning && !request->config && !request->preset &&
                    (options->games.count > 0 || first_level_has_own_tuning(options, invocation));
    if (!unneeded) {
        problems_repeat(&invocation->problems, &faults);
    }
    problems_free(&faults);
    return options->has_tuning || unneeded;
}

static bool make_folder(Invocation *invocation, const char *option, const char **folder)
{
    *folder = invocation_option(invocation, option);
    if (*folder && !**folder) {
        return problems_add(&invocation->problems, whole_file("hangtime"),
                            "--%s needs the name of a folder", option);
    }
    return !*folder || path_make_folders(*folder, &invocation->problems);
}

static bool read_levels(CheckOptions *options, Invocation *invocation)
{
    return (invocation_option(invocation, "game") ||
            level_list_make(&options->levels, invocation)) &&
           game_options_read(&options->games, &options->levels, invocation);
}

bool options_read(CheckOptions *options, Invocation *invocation)
{
    const char *sweep = invocation_option(invocation, "sweep");
    *options = (CheckOptions){.invocation = invocation, .value_count = sweep ? 0 : 1};
    return read_levels(options, invocation) &&
           (!sweep || parse_sweep(options, sweep, &invocation->problems)) &&
           read_limits(options, invocation) && read_questions(options, invocation) &&
           read_format(options, invocation) && read_tuning(options, invocation) &&
           baseline_run_begin(&options->baselines, &options->levels, invocation) &&
           make_folder(invocation, "save", &options->replays) &&
           make_folder(invocation, "map", &options->pictures);
}

void options_free(CheckOptions *options)
{
    names_free(&options->levels);
    names_free(&options->file_names);
    game_options_free(&options->games);
    free(options->swept);
    free(options->values);
    baseline_run_free(&options->baselines);
}

int options_job_count(const CheckOptions *options)
{
    return options->levels.count * options->value_count;
}

// The JSON lists every level under one value before the next. A table goes level by level.
int options_level_of(const CheckOptions *options, int job)
{
    return options->format == FORMAT_JSON ? job % options->levels.count
                                          : job / options->value_count;
}

int options_value_of(const CheckOptions *options, int job)
{
    return options->format == FORMAT_JSON ? job / options->levels.count
                                          : job % options->value_count;
}

bool options_is_game(const CheckOptions *options, int level)
{
    return options->games.command.count > 0 || godot_is_scene(options->levels.items[level]);
}

Word options_value_text(const CheckOptions *options, int value)
{
    return options->swept_key ? tuning_value_text(options->swept_key, options->values[value])
           : options->swept   ? text_from_number(options->values[value])
                              : (Word){0};
}
