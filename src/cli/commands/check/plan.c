#include "plan.h"

#include "heap.h"
#include "stems.h"
#include "system.h"
#include "tuning_value.h"

#include <stdlib.h>

enum { MOST_SWEEP_STEPS = 200, PROGRAM_MIB = 48 };

static bool parse_sweep(Plan *plan, const char *given, Problems *problems)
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
    const TuningKey *key = tuning_key_named(text_lower(parts[0]), where, problems);
    double from = 0;
    double to = 0;
    if (!key || !tuning_value_parse(key, parts[1], &from, where, problems) ||
        !tuning_value_parse(key, parts[2], &to, where, problems)) {
        return false;
    }
    if (isinf(from) || isinf(to)) {
        return problems_add(problems, where, "both ends must be numbers");
    }
    plan->swept = key;
    for (int64_t i = 0; i < steps; i++) {
        double value = from + (to - from) * (double)i / max_of((double)steps - 1, 1);
        *APPEND(plan->values, plan->value_count) =
            key->whole || key->choices ? round(value) : round(value * 1e6) / 1e6;
    }
    return true;
}

static bool read_amount(Invocation *invocation, const char *name, double least, double *amount)
{
    const char *text = invocation_option(invocation, name);
    return !text || (text_to_number(text, amount) && *amount >= least) ||
           problems_add(&invocation->problems, whole_file("hangtime"),
                        "--%s must be a number, %g or more, not '%s'", name, least,
                        text_excerpt(text).text);
}

static bool read_law(LawUse *use, Invocation *invocation)
{
    static const char *const NAMES[] = {[LAW_FREE] = "free",
                                        [LAW_NEVER] = "never",
                                        [LAW_ALWAYS] = "always",
                                        [LAW_GROUND] = "ground"};
    const char *given = invocation_option(invocation, "law");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (text_same(given, NAMES[i])) {
            *use = (LawUse)i;
            return true;
        }
    }
    return !given || problems_add(&invocation->problems, whole_file("hangtime"),
                                  "--law must be never, always, ground or free, not '%s'",
                                  text_excerpt(given).text);
}

// Every option that changes how a search goes is read here, into a field of SearchLimits.
static bool read_limits(Plan *plan, Invocation *invocation)
{
    int64_t nodes = SEARCH_DEFAULT_NODES;
    int64_t mib = SEARCH_DEFAULT_MIB;
    int64_t threads = system_core_count();
    if (!invocation_count(invocation, "max-nodes", 1, 4000000000, &nodes) ||
        !invocation_count(invocation, "max-memory", 1, (int64_t)(SIZE_MAX >> 24), &mib) ||
        !invocation_count(invocation, "threads", 1, 1024, &threads) ||
        !read_amount(invocation, "max-seconds", 0.001, &plan->most_seconds)) {
        return false;
    }
    // The limit is for the whole process, so some is kept back for the program and the maps.
    size_t bytes = (size_t)mib << 20;
    bytes -= (size_t)min_of((double)bytes / 2, PROGRAM_MIB << 20);
    plan->limits =
        (SearchLimits){.most_nodes = nodes, .most_bytes = bytes, .threads = (int)threads};
    return read_law(&plan->limits.law, invocation);
}

static bool read_margin(Questions *questions, const char *given, Problems *problems)
{
    Location where = whole_file("--margin");
    char *name = text_lower(heap_string(given));
    const TuningKey *key = questions->margin = tuning_key_named(name, where, problems);
    free(name);
    return key &&
           (!key->choices ||
            problems_add(problems, where, "%s is a choice, not a number; try --sweep", key->name));
}

static bool read_questions(Plan *plan, Invocation *invocation)
{
    const char *margin = invocation_option(invocation, "margin");
    plan->questions = (Questions){.explain = invocation_option(invocation, "explain") != NULL,
                                  .slack = invocation_option(invocation, "slack") ||
                                           invocation_option(invocation, "min-slack"),
                                  .coins = invocation_option(invocation, "coins") != NULL,
                                  .traps = invocation_option(invocation, "traps") != NULL,
                                  .slack_bytes = plan->limits.most_bytes / SLACK_SHARES};
    return read_amount(invocation, "min-slack", 0, &plan->questions.least_slack_ms) &&
           (!margin || read_margin(&plan->questions, margin, &invocation->problems));
}

static bool read_format(Plan *plan, Invocation *invocation)
{
    static const char *const NAMES[] = {"text", "json", "github"};
    bool json = invocation_option(invocation, "json") != NULL;
    const char *given = invocation_option(invocation, "format");
    plan->format = json ? FORMAT_JSON : FORMAT_TEXT;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (text_same(given, NAMES[i])) {
            plan->format = (Format)i;
            return !json || plan->format == FORMAT_JSON ||
                   problems_add(&invocation->problems, whole_file("hangtime"),
                                "give --json or --format %s, not both", NAMES[i]);
        }
    }
    return !given || problems_add(&invocation->problems, whole_file("hangtime"),
                                  "--format must be text, json or github, not '%s'",
                                  text_excerpt(given).text);
}

static bool first_level_has_own_tuning(const Plan *plan, const Invocation *invocation)
{
    LevelFile file;
    Problems ignored = {0};
    bool has = level_file_load_with(&file, plan->roster.levels.items[0],
                                    invocation_option(invocation, "legend"), 0,
                                    &invocation->folders, &ignored) &&
               file.tuning_path;
    level_file_free(&file);
    problems_free(&ignored);
    return has;
}

// A fault in the tuning would be every level's, so it ends the run before it begins; unless the
// levels bring their own, and so do not need this one.
static bool read_tuning(Plan *plan, Invocation *invocation)
{
    const TuningRequest *request = &invocation->request;
    Problems faults = {0};
    char *path = tuning_source_load(&plan->tuning, request, NULL, &invocation->folders, &faults);
    plan->has_tuning = path != NULL;
    free(path);
    for (int i = 0; plan->swept && plan->has_tuning && i < plan->value_count; i++) {
        Tuning tuning = plan->tuning;
        tuning_set(&tuning, plan->swept, plan->values[i]);
        plan->has_tuning = tuning_validate(&tuning, whole_file("--sweep"), &faults);
    }
    bool unneeded = !plan->has_tuning && !request->config && !request->preset &&
                    first_level_has_own_tuning(plan, invocation);
    if (!unneeded) {
        problems_repeat(&invocation->problems, &faults);
    }
    problems_free(&faults);
    return plan->has_tuning || unneeded;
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

static bool plan_files(Plan *plan, Invocation *invocation)
{
    bool made = make_folder(invocation, "save", &plan->replays) &&
                make_folder(invocation, "map", &plan->pictures);
    if (made && (plan->replays || plan->pictures)) {
        plan->stems = stems_choose(plan);
    }
    return made;
}

bool plan_make(Plan *plan, Invocation *invocation)
{
    const char *sweep = invocation_option(invocation, "sweep");
    *plan = (Plan){.invocation = invocation, .value_count = sweep ? 0 : 1};
    return (!sweep || parse_sweep(plan, sweep, &invocation->problems)) &&
           read_limits(plan, invocation) && read_questions(plan, invocation) &&
           read_format(plan, invocation) && roster_make(&plan->roster, invocation) &&
           read_tuning(plan, invocation) && plan_files(plan, invocation);
}

void plan_free(Plan *plan)
{
    roster_free(&plan->roster);
    names_free(&plan->stems);
    free(plan->values);
}

int plan_job_count(const Plan *plan)
{
    return plan->roster.levels.count * plan->value_count;
}

// The JSON lists every level under one value before the next. A table goes level by level.
int plan_level_of(const Plan *plan, int job)
{
    return plan->format == FORMAT_JSON ? job % plan->roster.levels.count : job / plan->value_count;
}

int plan_value_of(const Plan *plan, int job)
{
    return plan->format == FORMAT_JSON ? job / plan->roster.levels.count : job % plan->value_count;
}

Word plan_value_text(const Plan *plan, int value)
{
    return plan->swept ? tuning_value_text(plan->swept, plan->values[value]) : (Word){0};
}
