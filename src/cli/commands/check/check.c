#include "plan.h"

#include "hash.h"
#include "output/reach_map.h"
#include "replay_file.h"
#include "system.h"
#include "tuning_value.h"

#include <stdlib.h>

static void show_progress(Batch *batch)
{
    while (!atomic_load(&batch->finished)) {
        fprintf(stderr, "\rSearching: %d of %d done, %.1f million nodes ",
                atomic_load(&batch->jobs_done), batch->job_count,
                (double)atomic_load(batch->limits.tally) / 1e6);
        system_sleep_ms(30);
    }
    fputs("\r\033[K", stderr);
}

static bool search(Plan *plan, Invocation *invocation, atomic_bool *interrupted)
{
    int64_t nodes = SEARCH_DEFAULT_NODES;
    int64_t mib = SEARCH_DEFAULT_MIB;
    int64_t threads = system_core_count();
    if (!invocation_count(invocation, "max-nodes", 1, 4000000000, &nodes) ||
        !invocation_count(invocation, "max-memory", 1, (int64_t)(SIZE_MAX >> 24), &mib) ||
        !invocation_count(invocation, "threads", 1, 1024, &threads)) {
        return false;
    }
    atomic_int_least64_t tally = 0;
    Batch batch = {plan->jobs,
                   plan->job_count,
                   {nodes, (size_t)mib << 20, interrupted, &tally},
                   (int)threads,
                   system_seconds};
    invocation_report(invocation);
    system_catch_interrupt(interrupted);
    batch_start(&batch);
    if (system_is_terminal(stderr) && system_is_terminal(stdout)) {
        show_progress(&batch);
    }
    batch_join(&batch);
    return true;
}

// Whether the saved replay is of this very level and tuning.
static bool saved_is_current(const Subject *subject)
{
    const Replay *saved = &subject->saved;
    return saved->retune_count == 1 && !replay_quirks(saved) &&
           tuning_equal(&saved->retunes[0].tuning, &subject->setup.tuning) &&
           saved->level_hash == level_hash(&subject->setup.file.level) &&
           (!saved->level_is_path || path_is_file(saved->level));
}

static bool save_replay(Subject *subject, const BatchJob *job, const char *folder,
                        Problems *problems)
{
    subject->replay_path = text_format("%s/%s.replay", folder, subject->stem);
    if (job->finding.by_hint && saved_is_current(subject)) {
        return true;
    }
    Replay replay;
    replay_from_script(&replay, level_file_named(&subject->setup.file), &job->tuning,
                       &job->finding.route);
    bool saved = replay_save(&replay, subject->replay_path, problems);
    replay_free(&replay);
    return saved;
}

static bool save_map(const Plan *plan, int index, const char *folder, Problems *problems)
{
    const Subject *subject = &plan->subjects[index % plan->subject_count];
    Word value = plan->swept
                     ? tuning_value_text(plan->swept, plan->values[index / plan->subject_count])
                     : (Word){0};
    char *path =
        text_format("%s/%s%s%s.svg", folder, subject->stem, plan->swept ? "@" : "", value.text);
    bool saved = reach_map_save(path, &subject->setup.file, &plan->jobs[index], problems);
    free(path);
    return saved;
}

// What was finished before an interruption is saved too.
static bool save_files(Plan *plan, Invocation *invocation)
{
    const char *replays = plan->swept ? NULL : invocation_option(invocation, "save");
    const char *maps = invocation_option(invocation, "map");
    bool saved = true;
    for (int i = 0; saved && i < plan->job_count; i++) {
        Verdict verdict = plan->jobs[i].finding.verdict;
        if (replays && verdict == VERDICT_BEATABLE) {
            saved = save_replay(&plan->subjects[i], &plan->jobs[i], replays, &invocation->problems);
        }
        if (maps && verdict != VERDICT_CANCELLED) {
            saved = saved && save_map(plan, i, maps, &invocation->problems);
        }
    }
    return saved;
}

static bool make_folder(Invocation *invocation, const char *option)
{
    const char *folder = invocation_option(invocation, option);
    if (folder && !*folder) {
        return problems_add(&invocation->problems, whole_file("hangtime"),
                            "--%s needs the name of a folder", option);
    }
    return !folder || path_make_folders(folder, &invocation->problems);
}

static ExitStatus run_plan(Plan *plan, Invocation *invocation)
{
    static atomic_bool interrupted;
    if (!make_folder(invocation, "save") || !make_folder(invocation, "map") ||
        !search(plan, invocation, &interrupted) || !save_files(plan, invocation)) {
        return EXIT_BAD_INPUT;
    }
    if (atomic_load(&interrupted)) {
        fputs("Interrupted.\n", stderr);
        return EXIT_INTERRUPTED;
    }
    (invocation_option(invocation, "json") ? plan_print_json : plan_print_table)(plan);
    for (int i = 0; i < plan->job_count; i++) {
        if (plan->jobs[i].finding.verdict != VERDICT_BEATABLE) {
            return EXIT_CHECK_FAILED;
        }
    }
    return EXIT_OK;
}

static ExitStatus run(Invocation *invocation)
{
    Plan plan;
    ExitStatus status = plan_make(&plan, invocation) ? run_plan(&plan, invocation) : EXIT_BAD_INPUT;
    plan_free(&plan);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "[LEVEL...]",
    .most_operands = INT32_MAX,
    .summary = "Find out which levels can be beaten under the tuning in force.\n"
               "With no LEVEL it checks the campaign. It exits 1 unless it finds a route for each.",
    .example = "hangtime check --set world.gravity=1500 --save routes --map maps",
    .options =
        (const Option[]){
            {"json", NULL, "print JSON"},
            {"save", "DIR", "write each route as a replay; try those already there first"},
            {"map", "DIR", "write an SVG of each level with the area reached and the route"},
            {"sweep", "KEY=FROM:TO:STEPS", "check at each of several values, and print a table"},
            {"max-nodes", "N", "give up on a level after this many states (6000000)"},
            {"max-memory", "MIB", "the memory for all searches together (512)"},
            {"threads", "N", "how many levels to search at once (one for each core)"},
            {0},
        },
    .run = run,
};
