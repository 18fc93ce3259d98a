#include "plan.h"

#include "heap.h"
#include "replay_file.h"
#include "tuning_value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SWEEP_STEPS = 200 };

static bool stem_is_taken(const Plan *plan, const char *stem)
{
    for (int i = 0; i < plan->subject_count; i++) {
        if (text_same(plan->subjects[i].stem, stem)) {
            return true;
        }
    }
    return false;
}

static char *unique_stem(const Plan *plan, const char *level)
{
    char *plain = path_stem(level);
    char *stem = heap_string(plain);
    for (int number = 2; stem_is_taken(plan, stem); number++) {
        free(stem);
        stem = text_format("%s-%d", plain, number);
    }
    free(plain);
    return stem;
}

// A saved replay is only a short cut, so one that cannot be read is passed over.
static void load_saved(Subject *subject, const char *folder, Problems *problems)
{
    char *path = text_format("%s/%s.replay", folder, subject->stem);
    Problems faults = {0};
    if (path_exists(path) && !inputs_load(&subject->saved, path, &faults)) {
        problems_warn(problems, whole_file(path), "searching afresh, as it cannot be used (%s)",
                      faults.messages[0]);
        replay_free(&subject->saved);
    }
    problems_free(&faults);
    free(path);
}

static bool add_subject(Plan *plan, const char *level, Invocation *invocation)
{
    char *stem = unique_stem(plan, level);
    Subject *subject = APPEND(plan->subjects, plan->subject_count);
    subject->stem = stem;
    if (!setup_load(&subject->setup, level, invocation)) {
        return false;
    }
    if (subject->setup.file.level.sets[BOXES_GOAL].count == 0) {
        return problems_add(&invocation->problems,
                            whole_file(level_file_label(&subject->setup.file)),
                            "the level has no goal to reach; add an object of class goal, or a "
                            "line such as `goal = edge:right` to its legend");
    }
    const char *folder = invocation_option(invocation, "save");
    if (folder) {
        load_saved(subject, folder, &invocation->problems);
    }
    return true;
}

static bool add_subjects(Plan *plan, Invocation *invocation)
{
    Names campaign = folders_levels(&invocation->folders, "campaign");
    const Names *levels = invocation->operands.count > 0 ? &invocation->operands : &campaign;
    bool added = levels->count > 0 ||
                 problems_add(&invocation->problems, whole_file(invocation->folders.assets),
                              "there are no campaign levels here");
    for (int i = 0; added && i < levels->count; i++) {
        added = add_subject(plan, levels->items[i], invocation);
    }
    names_free(&campaign);
    return added;
}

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

// The jobs of a sweep share their level, so its spawn is placed for the largest of their players.
static bool make_room(Subject *subject, const Tuning *tuning, Problems *problems)
{
    Vec size = tuning_player_size(tuning);
    if (size.x <= subject->room.x && size.y <= subject->room.y) {
        return true;
    }
    subject->room = size;
    return level_file_place_spawn(&subject->setup.file, tuning) ||
           level_file_playable(&subject->setup.file, tuning, problems);
}

bool plan_make(Plan *plan, Invocation *invocation)
{
    *plan = (Plan){0};
    Problems *problems = &invocation->problems;
    const char *sweep = invocation_option(invocation, "sweep");
    if ((sweep && !parse_sweep(plan, sweep, problems)) || !add_subjects(plan, invocation)) {
        return false;
    }
    plan->value_count = plan->swept ? plan->value_count : 1;
    for (int i = 0; i < plan->value_count * plan->subject_count; i++) {
        Subject *subject = &plan->subjects[i % plan->subject_count];
        BatchJob *job = APPEND(plan->jobs, plan->job_count);
        *job = (BatchJob){.level = &subject->setup.file.level,
                          .tuning = subject->setup.tuning,
                          .hint = &subject->saved.script};
        if (plan->swept) {
            tuning_set(&job->tuning, plan->swept, plan->values[i / plan->subject_count]);
            if (!tuning_validate(&job->tuning, whole_file("--sweep"), problems) ||
                !make_room(subject, &job->tuning, problems)) {
                return false;
            }
        }
    }
    return true;
}

void plan_free(Plan *plan)
{
    for (int i = 0; i < plan->subject_count; i++) {
        setup_free(&plan->subjects[i].setup);
        replay_free(&plan->subjects[i].saved);
        free(plan->subjects[i].stem);
        free(plan->subjects[i].replay_path);
    }
    for (int i = 0; i < plan->job_count; i++) {
        finding_free(&plan->jobs[i].finding);
    }
    free(plan->subjects);
    free(plan->values);
    free(plan->jobs);
}
