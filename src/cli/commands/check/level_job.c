#include "level_job.h"

#include "answers/answers.h"
#include "hash.h"
#include "heap.h"
#include "output/json.h"
#include "outputs.h"
#include "replay_file.h"
#include "svg_map.h"
#include "system.h"
#include "tuning_value.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const CheckOptions *options;
    const char *name, *file_name;
    int value; // of the sweep
    Problems *problems;

    LevelFile file;
    Tuning tuning, file_tuning;
    Replay saved;      // from an earlier run, to try first; or empty
    char *replay_path; // with --save
    bool has_replay;   // that file holds this run's route
    CheckerState *checker;
    const Report *report; // NULL if the level could not be loaded
    LevelReport found;
} LevelJob;

static bool load_tuning(LevelJob *job)
{
    const CheckOptions *options = job->options;
    const TuningRequest *request = &options->invocation->request;
    bool loaded =
        options->has_tuning && (request->config || request->preset || !job->file.tuning_path);
    job->tuning = options->tuning;
    job->file_tuning = options->file_tuning;
    loaded = loaded || options_load_tuning(options->invocation, job->file.tuning_path,
                                           &job->file_tuning, &job->tuning, job->problems);
    if (!loaded || !options->swept) {
        return loaded;
    }
    tuning_set(&job->tuning, options->swept, options->values[job->value]);
    return tuning_validate(&job->tuning, whole_file("--sweep"), job->problems);
}

// The spawn is placed last, as it depends on the player's size, which a sweep may change.
static bool load_level(LevelJob *job)
{
    const Invocation *invocation = job->options->invocation;
    const char *legend = invocation_option(invocation, "legend");
    const Folders *folders = &invocation->folders;
    bool loaded =
        job->options->levels.count > 1
            ? level_file_load_one_of_many(&job->file, job->name, legend, folders, job->problems)
            : level_file_load_with(&job->file, job->name, legend, 0, folders, job->problems);
    return loaded && load_tuning(job) &&
           level_file_playable(&job->file, &job->tuning, job->problems) &&
           (level_has_goal(&job->file.level) || job->options->question.places ||
            problems_add(job->problems, whole_file(level_file_label(&job->file)),
                         "the level has no goal to reach; add an object of class goal, or a line "
                         "such as `goal = edge:right` to its legend"));
}

// A saved replay is only a short cut, so one that cannot be read is passed over.
static void load_saved(LevelJob *job)
{
    job->replay_path = text_format("%s/%s.replay", job->options->replays, job->file_name);
    Problems faults = {0};
    if (path_exists(job->replay_path) && !inputs_load(&job->saved, job->replay_path, &faults)) {
        problems_warn(job->problems, whole_file(job->replay_path),
                      "searching afresh, as it cannot be used (%s)", faults.messages[0]);
        replay_free(&job->saved);
    }
    problems_free(&faults);
}

// Either may be NULL, for none.
static bool same_file(const char *path, const char *other)
{
    return path && other ? path_same_real_path(path, other) : path == other;
}

// Whether the saved replay is of this very level, legend and tuning.
static bool saved_is_current(const LevelJob *job)
{
    const Replay *saved = &job->saved;
    return saved->retune_count == 1 && !replay_quirks(saved) &&
           tuning_equal(&saved->retunes[0].tuning, &job->tuning) &&
           saved->level_hash == level_hash(&job->file.level) &&
           (!saved->level_is_path || path_is_file(saved->level)) &&
           same_file(saved->legend, job->file.given_legend);
}

// After a search, a hint is the route of a nearby tuning.
static bool by_saved_route(const SearchResult *result)
{
    return result->by_hint && result->nodes == 0;
}

static void save_replay(LevelJob *job)
{
    const SearchResult *result = &job->report->search;
    job->has_replay = by_saved_route(result) && saved_is_current(job);
    if (!job->has_replay) {
        Replay replay;
        replay_from_script(&replay, level_file_named(&job->file), &job->tuning, &result->route);
        job->has_replay = replay_save(&replay, job->replay_path, job->problems);
        replay_free(&replay);
    }
}

static void save_picture(const LevelJob *job, const Sentences *sentences)
{
    const CheckOptions *options = job->options;
    char *path =
        text_format("%s/%s%s%s.svg", options->pictures, job->file_name, options->swept ? "@" : "",
                    options_value_text(options, job->value).text);
    if (output_spares_images(path, &job->file.map, job->problems)) {
        picture_save(path, &job->found, sentences, job->problems);
    }
    free(path);
}

static char *summarise(const LevelJob *job, double seconds)
{
    const SearchResult *result = &job->report->search;
    if (!job->report->has.verdict) {
        return text_format("coins and ledges only  (%.2f s)", seconds);
    }
    Vec tile = report_tile_at(job->report, result->closest);
    Word found = result->verdict == VERDICT_BEATABLE
                     ? word_format("route of %4.1f s", (double)script_ticks(&result->route) /
                                                           job->tuning.world.tick_rate)
                     : word_format("closest at tile %.0f, %.0f", tile.x, tile.y);
    return by_saved_route(result) ? text_format("%s  (saved replay)", found.text)
                                  : text_format("%s  (%" PRId64 " nodes, %.2f s%s)", found.text,
                                                result->nodes, seconds,
                                                result->out_of_memory ? ", out of memory"
                                                : result->out_of_time ? ", out of time"
                                                                      : "");
}

// A change is what --set or a sweep has made, or else what is new since the route was saved.
static const Tuning *tuning_before(const LevelJob *job)
{
    bool by_replay = tuning_equal(&job->file_tuning, &job->tuning) && job->saved.retune_count > 0;
    return by_replay ? &job->saved.retunes[0].tuning : &job->file_tuning;
}

// A failure that the baseline knows of is not explained, which would take most of every run.
static void ask_checker(LevelJob *job, Changes *changes, Share share, double deadline)
{
    Question question = job->options->question;
    question.explain &= !changes->before || changes->before->verdict != RECORDED_NOT_FOUND;
    question.expected = changes->expected;
    question.expected_count = changes->expected_count;
    question.tuning = job->tuning;
    question.before = tuning_before(job);
    question.hint = &job->saved.script;
    question.limits = job->options->limits;
    question.limits.most_bytes = share.bytes;
    question.limits.threads = share.threads;
    question.limits.deadline = deadline;
    job->checker =
        checker_new((CheckedLevel){&job->file.level, level_file_spawn_under, &job->file});
    checker_ask(job->checker, &question);
    job->report = checker_report(job->checker);
    job->found = (LevelReport){job->report, &job->file, question.places ? changes : NULL};
}

// The route is saved before the other questions are put, since those can take much longer.
static bool check_level(LevelJob *job, JobOutcome *outcome, Share share)
{
    const CheckOptions *options = job->options;
    double start = system_seconds() - outcome->seconds; // a first try counts too
    if (options->replays) {
        load_saved(job);
    }
    if (options->question.places) {
        changes_free(&outcome->changes);
        outcome->changes = baseline_run_begin_level(&options->baselines, &job->file);
    }
    ask_checker(job, &outcome->changes, share,
                options->most_seconds > 0 ? start + options->most_seconds : 0);
    while (checker_work_on_verdict(job->checker)) {
    }
    const SearchResult *result = &job->report->search;
    outcome->seconds = system_seconds() - start;
    outcome->has_goal = job->report->has.verdict;
    outcome->verdict = result->verdict;
    if (result->verdict == VERDICT_CANCELLED || (result->out_of_memory && !share.is_all)) {
        return result->verdict == VERDICT_CANCELLED;
    }
    if (report_is_beatable(job->report) && options->replays && !options->swept) {
        save_replay(job);
    }
    while (checker_work(job->checker)) {
    }
    if ((job->report->reach.out_of_memory || job->report->slack.out_of_memory) && !share.is_all) {
        return false;
    }
    level_report_finish(&job->found, options->pictures != NULL, options->baselines.written != NULL);
    if (atomic_load(options->limits.cancel)) {
        outcome->verdict = VERDICT_CANCELLED;
        return true;
    }
    outcome->seconds = system_seconds() - start;
    outcome->summary = summarise(job, outcome->seconds);
    outcome->sentences = answers_describe(&job->found);
    outcome->line = line_of_point(&job->file, result->closest);
    if (options->pictures) {
        save_picture(job, &outcome->sentences);
    }
    return true;
}

static json_t *make_entry(const LevelJob *job, const JobOutcome *outcome)
{
    json_t *entry =
        json_pack("{s:o, s:s, s:I, s:f, s:o}", "level", json_text(job->name), "verdict",
                  outcome_name(outcome), "nodes",
                  (json_int_t)(job->report ? job->report->search.nodes : 0), "seconds",
                  outcome->seconds, "replay", json_text(job->has_replay ? job->replay_path : NULL));
    assumptions_add_json(entry, &outcome->assumptions);
    if (outcome->checked) {
        answers_add_json(entry, &job->found);
    }
    if (job->options->swept) {
        json_object_set_new(entry, "value", json_real(job->options->values[job->value]));
    }
    if (outcome->problems.errors > 0) {
        json_object_set_new(entry, "error", json_text(problems_first_error(&outcome->problems)));
    }
    return entry;
}

bool level_job_run(JobOutcome *outcome, const CheckOptions *options, int number, Share share)
{
    int level = options_level_of(options, number);
    LevelJob job = {options, options->levels.items[level],
                    options->file_names.count > 0 ? options->file_names.items[level] : NULL,
                    options_value_of(options, number), &outcome->problems};
    problems_free(&outcome->problems);
    outcome->checked = load_level(&job);
    bool ended = !outcome->checked || check_level(&job, outcome, share);
    if (ended && job.file.path) {
        outcome->path = level_path_file(job.file.path);
    }
    if (ended) {
        outcome->assumptions = assumptions_of(options, &job.file, outcome->checked);
    }
    if (ended && options->levels.count > 1 && job.value == 0) {
        outcome->idle_lines = job.file.idle_lines;
        job.file.idle_lines = (IdleLines){0};
    }
    if (ended && options->format == FORMAT_JSON) {
        outcome->entry = make_entry(&job, outcome);
    }
    reached_area_free(&job.found.area);
    checker_free(job.checker);
    level_file_free(&job.file);
    replay_free(&job.saved);
    free(job.replay_path);
    return ended;
}

bool outcome_is_beatable(const JobOutcome *outcome)
{
    return outcome->has_goal && outcome->verdict == VERDICT_BEATABLE;
}

bool outcome_lacks_route(const JobOutcome *outcome)
{
    bool is_excused = outcome->changes.spots && outcome->changes.goal != SPOT_LOST;
    return outcome->has_goal && outcome->verdict != VERDICT_BEATABLE && !is_excused;
}

ExitStatus outcome_status(const JobOutcome *outcome)
{
    bool failed = outcome_lacks_route(outcome);
    for (int i = 0; i < outcome->sentences.count; i++) {
        failed |= outcome->sentences.items[i].kind == SENTENCE_FAILURE;
    }
    return !outcome->checked || outcome->problems.errors > 0 ? EXIT_BAD_INPUT
           : failed                                          ? EXIT_CHECK_FAILED
                                                             : EXIT_OK;
}

const char *outcome_name(const JobOutcome *outcome)
{
    return !outcome->checked   ? "error"
           : outcome->has_goal ? VERDICT_NAMES[outcome->verdict]
                               : "no_goal";
}

void outcome_free(JobOutcome *outcome)
{
    free(outcome->summary);
    free(outcome->path);
    assumptions_free(&outcome->assumptions);
    idle_lines_free(&outcome->idle_lines);
    changes_free(&outcome->changes);
    sentences_free(&outcome->sentences);
    json_decref(outcome->entry);
    problems_free(&outcome->problems);
    *outcome = (JobOutcome){0};
}
