#include "github.h"
#include "heap.h"
#include "output/progress_bar.h"
#include "printer.h"
#include "saved_names.h"
#include "system.h"

#include <stdlib.h>

typedef struct {
    CheckOptions options;
    JobOutcome *outcomes; // one for each job
} CheckRun;

static atomic_bool interrupted;

static bool run_job(void *context, int job, Share share)
{
    CheckRun *run = context;
    if (atomic_load(&interrupted)) {
        run->outcomes[job].verdict = VERDICT_CANCELLED;
        return true;
    }
    return level_job_run(&run->outcomes[job], &run->options, job, share);
}

// Most questions take many searches, any of which a smaller share of the memory could cut short
// unseen. Levels then take turns, each with all of the memory and every core.
static int most_at_once(const Question *asked)
{
    bool takes_many =
        asked->explain || asked->margin || asked->coins || asked->traps || asked->places;
    return takes_many ? 1 : INT32_MAX;
}

static void wait_for(Batch *batch, const CheckOptions *options, int job, ProgressBar *bar)
{
    while (!batch_has_ended(batch, job)) {
        progress_bar_show(bar, batch_ended_count(batch), options_job_count(options),
                          atomic_load(options->limits.tally));
        system_sleep_ms(2);
    }
    progress_bar_clear(bar);
}

static ExitStatus run_jobs(CheckRun *run)
{
    CheckOptions *options = &run->options;
    static atomic_int_least64_t tally;
    options->limits.cancel = &interrupted;
    options->limits.tally = &tally;
    int jobs = options_job_count(options);
    run->outcomes = heap_alloc((size_t)jobs, sizeof *run->outcomes);

    Printer printer = printer_begin(options);
    ProgressBar bar = progress_bar_new();
    Batch *batch =
        batch_start((BatchPlan){jobs, options->limits.threads, most_at_once(&options->question),
                                options->limits.most_bytes, run_job, run});
    ExitStatus worst = EXIT_OK;
    for (int job = 0; job < jobs; job++) {
        wait_for(batch, options, job, &bar);
        JobOutcome *outcome = &run->outcomes[job];
        if (outcome->verdict == VERDICT_CANCELLED) {
            worst = EXIT_INTERRUPTED;
        } else if (worst != EXIT_INTERRUPTED) {
            printer_add(&printer, outcome);
            baseline_run_add(&options->baselines, &outcome->changes);
            worst = outcome_status(outcome) > worst ? outcome_status(outcome) : worst;
        }
        outcome_free(outcome);
    }
    batch_end(batch);
    printer_end(&printer);
    free(run->outcomes);
    if (worst == EXIT_INTERRUPTED) {
        fputs("Interrupted.\n", stderr);
    }
    return worst;
}

// False if a baseline's file could not be written.
static bool end_baselines(CheckOptions *options, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    Names facts = {0};
    baseline_run_end(&options->baselines, invocation, &facts);
    for (int i = 0; i < facts.count && options->format != FORMAT_JSON; i++) {
        puts(facts.items[i]);
    }
    names_free(&facts);
    fflush(stdout);
    bool ended = problems->errors == 0;
    if (options->format == FORMAT_GITHUB) {
        for (int i = 0; i < problems->count; i++) {
            github_print_message(problems->messages[i], NULL);
        }
        problems_free(problems);
    }
    return ended;
}

static ExitStatus check(Invocation *invocation)
{
    CheckRun run;
    ExitStatus status = EXIT_BAD_INPUT;
    if (options_read(&run.options, invocation)) {
        if (run.options.replays || run.options.pictures) {
            run.options.file_names = saved_names_choose(&run.options);
        }
        system_catch_interrupt(&interrupted);
        system_return_freed_memory();
        invocation_report(invocation);
        status = run_jobs(&run);
        if (status != EXIT_INTERRUPTED && !end_baselines(&run.options, invocation)) {
            status = EXIT_BAD_INPUT;
        }
    }
    options_free(&run.options);
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "[LEVEL...]",
    .most_operands = INT32_MAX,
    .summary =
        "Find out which levels can be beaten with the current tuning.\n"
        "With no LEVEL it checks the campaign. It exits 1 unless it finds a route for each.\n"
        "The name of a shipped folder of levels, such as rooms, means all the levels in it.",
    .example = "hangtime check --set jump.speed=250 --explain --map maps",
    .options =
        (const Option[]){
            {"explain", NULL, "say why a level is broken, and the nearest values that fix it"},
            {"margin", "KEY",
             "find the values of this tuning key at which each level can be beaten"},
            {"slack", NULL, "find the hardest press or release, and how long a person has for it"},
            {"min-slack", "MS", "as --slack, and exit 1 if the time is less than MS milliseconds"},
            {"coins", NULL, "exit 1 if a coin is out of reach, or costs a life"},
            {"traps", NULL, "exit 1 if the player can get stuck with no way to the goal"},
            {"write-baseline", "FILE", "record the goals, coins and ledges that can be reached"},
            {"baseline", "FILE", "compare with that record, and exit 1 only if something is lost"},
            {"json", NULL, "print JSON"},
            {"format", "NAME", "text, json, or github for annotations on a pull request"},
            {"save", "DIR", "write each route as a replay; try those already there first"},
            {"map", "DIR", "draw each level and its results as an SVG"},
            {"sweep", "KEY=FROM:TO:STEPS", "check at each of several values, and print a table"},
            {"max-nodes", "N", "give up on a level after this many states (default: 6000000)"},
            {"law", "WHEN", "when to use the bend button: never, always, ground or free (default)"},
            {"max-seconds", "S", "give up on a level after this long (default: no limit)"},
            {"max-memory", "MIB", "the memory limit for the whole run (default: 512)"},
            {"threads", "N", "how many threads to search on (default: one for each core)"},
            {0},
        },
    .run = check,
};
