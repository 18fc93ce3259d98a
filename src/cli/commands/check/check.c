#include "github.h"
#include "heap.h"
#include "job.h"
#include "output/progress_bar.h"
#include "printer.h"
#include "saved_names.h"
#include "system.h"

#include <inttypes.h>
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
    LevelJob level = job_begin(&run->outcomes[job], &run->options, job);
    bool ended = true;
    if (options_is_game(&run->options, options_level_of(&run->options, job))) {
        game_job_run(&level, share);
    } else {
        ended = map_job_run(&level, share);
    }
    job_free(&level);
    return ended;
}

// Most questions take many searches, any of which a smaller share of the memory could cut short
// unseen. Levels then take turns, each with all of the memory and every core. So do other games,
// which run a copy for each core.
static int most_at_once(const CheckOptions *options)
{
    const Question *asked = &options->question;
    bool takes_many =
        asked->explain || asked->margin || asked->coins || asked->traps || asked->places;
    return takes_many || options->games.count > 0 ? 1 : INT32_MAX;
}

static void show_progress(ProgressBar *bar, const CheckOptions *options, int job, int ended)
{
    static const char *const STAGES[] = {[STAGE_REPLAYING] = "replaying",
                                         [STAGE_SEARCHING] = "searching",
                                         [STAGE_EXPLAINING] = "explaining",
                                         [STAGE_MARGIN] = "finding the margin",
                                         [STAGE_SLACK] = "measuring slack"};
    GameWatch *watch = options->games.watch;
    int64_t tally = atomic_load(options->limits.tally);
    char *work = NULL;
    if (!options_is_game(options, options_level_of(options, job))) {
        work = text_format("%.1f million nodes", (double)tally / 1e6);
    } else if (!atomic_load(&watch->has_started)) {
        work = heap_string("starting the game");
    } else {
        work = text_format("%s, %" PRId64 " ticks", STAGES[atomic_load(&watch->progress.stage)],
                           tally);
        if (atomic_load(&watch->coin_count) > 0) {
            text_append(&work, ", %d of %d coins", atomic_load(&watch->progress.coins_reached),
                        atomic_load(&watch->coin_count));
        }
    }
    progress_bar_show(bar, ended, options_job_count(options), work);
    free(work);
}

static void wait_for(Batch *batch, const CheckOptions *options, int job, ProgressBar *bar)
{
    while (!batch_has_ended(batch, job)) {
        show_progress(bar, options, job, batch_ended_count(batch));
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
    Batch *batch = batch_start((BatchPlan){jobs, options->limits.threads, most_at_once(options),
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
        "The name of a shipped folder of levels, such as rooms, means all the levels in it.\n"
        "A Godot scene (.tscn) is checked by running its project's own code. So is any game that\n"
        "speaks the line protocol, with `hangtime check [OPTION...] --game -- PROGRAM "
        "[ARGUMENT...]`.\n"
        "--set, --margin and --sweep then go by that game's own keys.",
    .example = "hangtime check --set jump.speed=250 --explain --map maps",
    .options =
        (const Option[]){
            {"explain", NULL, "say why a level is broken, and the nearest values that fix it"},
            {"margin", "KEY", "find the values of this key at which each level can be beaten"},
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
            {"max-nodes", "N",
             "give up on a level after this many states or ticks (default: 6000000)"},
            {"law", "WHEN", "when to use the bend button: never, always, ground or free (default)"},
            {"max-seconds", "S", "give up on a level after this long (default: no limit)"},
            {"max-memory", "MIB", "the memory limit for the whole run (default: 512)"},
            {"threads", "N", "how many threads to search on (default: one for each core)"},
            {"game", NULL, "check the PROGRAM that follows `--`, and not a level"},
            {"name", "NAME", "what --save, --map and baselines call that (default: its command)"},
            {"godot", "PATH", "the Godot 4 to run scenes with (default: $GODOT, or on the PATH)"},
            {"answer-seconds", "S", "how long a game may take to answer (default: 10)"},
            {0},
        },
    .run = check,
};
