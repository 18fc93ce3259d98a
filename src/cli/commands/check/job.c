#include "job.h"

#include "fields.h"
#include "hash.h"
#include "heap.h"
#include "output/json.h"
#include "outputs.h"
#include "picture.h"
#include "replay_file.h"
#include "system.h"
#include "tuning_value.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Plan *plan;
    const char *name, *stem;
    int value; // of the sweep
    Problems *problems;

    LevelFile file;
    Tuning tuning;
    Replay saved;      // from an earlier run, to try first; or empty
    char *replay_path; // with --save
    bool has_replay;   // that file holds this run's route
    Answers answers;
} Job;

static bool load_tuning(Job *job)
{
    const Plan *plan = job->plan;
    const TuningRequest *request = &plan->invocation->request;
    bool loaded =
        plan->has_tuning && (request->config || request->preset || !job->file.tuning_path);
    job->tuning = plan->tuning;
    if (!loaded) {
        char *path = tuning_source_load(&job->tuning, request, job->file.tuning_path,
                                        &plan->invocation->folders, job->problems);
        loaded = path != NULL;
        free(path);
    }
    if (!loaded || !plan->swept) {
        return loaded;
    }
    tuning_set(&job->tuning, plan->swept, plan->values[job->value]);
    return tuning_validate(&job->tuning, whole_file("--sweep"), job->problems);
}

// The spawn is placed last, as it depends on the player's size, which a sweep may change.
static bool load_level(Job *job)
{
    const Invocation *invocation = job->plan->invocation;
    return level_file_load_with(&job->file, job->name, invocation_option(invocation, "legend"), 0,
                                &invocation->folders, job->problems) &&
           load_tuning(job) && level_file_playable(&job->file, &job->tuning, job->problems) &&
           (job->file.level.sets[BOXES_GOAL].count > 0 ||
            problems_add(job->problems, whole_file(level_file_label(&job->file)),
                         "the level has no goal to reach; add an object of class goal, or a line "
                         "such as `goal = edge:right` to its legend"));
}

// A saved replay is only a short cut, so one that cannot be read is passed over.
static void load_saved(Job *job)
{
    job->replay_path = text_format("%s/%s.replay", job->plan->replays, job->stem);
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
    if (!path || !other) {
        return path == other;
    }
    char *real = system_real_path(path);
    char *other_real = system_real_path(other);
    bool same = real && other_real && strcmp(real, other_real) == 0;
    free(real);
    free(other_real);
    return same;
}

// Whether the saved replay is of this very level, legend and tuning.
static bool saved_is_current(const Job *job)
{
    const Replay *saved = &job->saved;
    return saved->retune_count == 1 && !replay_quirks(saved) &&
           tuning_equal(&saved->retunes[0].tuning, &job->tuning) &&
           saved->level_hash == level_hash(&job->file.level) &&
           (!saved->level_is_path || path_is_file(saved->level)) &&
           same_file(saved->legend, job->file.given_legend);
}

static void save_replay(Job *job)
{
    const SearchResult *finding = &job->answers.finding;
    job->has_replay = finding->by_hint && saved_is_current(job);
    if (!job->has_replay) {
        Replay replay;
        replay_from_script(&replay, level_file_named(&job->file), &job->tuning, &finding->route);
        job->has_replay = replay_save(&replay, job->replay_path, job->problems);
        replay_free(&replay);
    }
}

static void save_picture(const Job *job, const Notes *notes)
{
    const Plan *plan = job->plan;
    char *path = text_format("%s/%s%s%s.svg", plan->pictures, job->stem, plan->swept ? "@" : "",
                             plan_value_text(plan, job->value).text);
    if (output_spares_images(path, &job->file.map, job->problems)) {
        picture_save(path, &job->file, &job->answers, notes, job->problems);
    }
    free(path);
}

static char *summarise(const Job *job, double seconds)
{
    const SearchResult *finding = &job->answers.finding;
    Vec tile = answers_tile_at(&job->answers, finding->closest);
    char *result = finding->verdict == VERDICT_BEATABLE
                       ? text_format("route of %4.1f s", (double)script_ticks(&finding->route) /
                                                             job->tuning.world.tick_rate)
                       : text_format("closest at tile %.0f, %.0f", tile.x, tile.y);
    char *summary = finding->by_hint ? text_format("%s  (saved replay)", result)
                                     : text_format("%s  (%" PRId64 " nodes, %.2f s%s)", result,
                                                   finding->nodes, seconds,
                                                   finding->out_of_memory ? ", out of memory"
                                                   : finding->out_of_time ? ", out of time"
                                                                          : "");
    free(result);
    return summary;
}

// The route is saved before the other questions are put, since those can take much longer.
static bool check_level(Job *job, Outcome *outcome, Share share)
{
    const Plan *plan = job->plan;
    double start = system_seconds() - outcome->seconds; // a first try counts too
    SearchLimits limits = plan->limits;
    limits.most_bytes = share.bytes;
    limits.threads = share.threads;
    limits.deadline = plan->most_seconds > 0 ? start + plan->most_seconds : 0;
    if (plan->replays) {
        load_saved(job);
    }
    job->answers =
        answers_begin(&job->file.level, &job->tuning, &plan->questions, &job->saved.script, limits);
    const SearchResult *finding = &job->answers.finding;
    outcome->seconds = system_seconds() - start;
    outcome->verdict = finding->verdict;
    if (finding->verdict == VERDICT_CANCELLED || (finding->out_of_memory && !share.is_all)) {
        return finding->verdict == VERDICT_CANCELLED;
    }
    if (finding->verdict == VERDICT_BEATABLE && plan->replays && !plan->swept) {
        save_replay(job);
    }
    answers_complete(&job->answers, &job->file, limits);
    if (atomic_load(limits.cancel)) {
        outcome->verdict = VERDICT_CANCELLED;
        return true;
    }
    outcome->seconds = system_seconds() - start;
    outcome->summary = summarise(job, outcome->seconds);
    outcome->notes = notes_write(&job->answers, &job->file);
    outcome->line = line_of_point(&job->file, finding->closest);
    if (plan->pictures) {
        save_picture(job, &outcome->notes);
    }
    return true;
}

static const char *first_error(const Problems *problems)
{
    int i = 0;
    while (i + 1 < problems->count && strstr(problems->messages[i], ": warning: ")) {
        i++;
    }
    return problems->messages[i];
}

static json_t *make_entry(const Job *job, const Outcome *outcome)
{
    json_t *entry =
        json_pack("{s:o, s:s, s:I, s:f, s:o}", "level", json_text(job->name), "verdict",
                  outcome_name(outcome), "nodes", (json_int_t)job->answers.finding.nodes, "seconds",
                  outcome->seconds, "replay", json_text(job->has_replay ? job->replay_path : NULL));
    json_object_set_new(entry, "legend", json_text(job->file.legend.path));
    if (outcome->checked) {
        fields_add(entry, &job->answers);
    }
    if (job->plan->swept) {
        json_object_set_new(entry, "value", json_real(job->plan->values[job->value]));
    }
    if (outcome->problems.errors > 0) {
        json_object_set_new(entry, "error", json_text(first_error(&outcome->problems)));
    }
    return entry;
}

bool job_run(Outcome *outcome, const Plan *plan, int number, Share share)
{
    int level = plan_level_of(plan, number);
    Job job = {plan, plan->roster.levels.items[level],
               plan->stems.count > 0 ? plan->stems.items[level] : NULL, plan_value_of(plan, number),
               &outcome->problems};
    problems_free(&outcome->problems);
    outcome->checked = load_level(&job);
    bool ended = !outcome->checked || check_level(&job, outcome, share);
    if (ended && job.file.path) {
        outcome->path = level_path_file(job.file.path);
    }
    if (ended && job.file.legend.path) {
        outcome->legend = heap_string(job.file.legend.path);
    }
    if (ended && plan->format == FORMAT_JSON) {
        outcome->entry = make_entry(&job, outcome);
    }
    answers_free(&job.answers);
    level_file_free(&job.file);
    replay_free(&job.saved);
    free(job.replay_path);
    return ended;
}

ExitStatus outcome_status(const Outcome *outcome)
{
    bool failed = outcome->verdict != VERDICT_BEATABLE;
    for (int i = 0; i < outcome->notes.count; i++) {
        failed |= outcome->notes.items[i].kind == NOTE_FAILURE;
    }
    return !outcome->checked || outcome->problems.errors > 0 ? EXIT_BAD_INPUT
           : failed                                          ? EXIT_CHECK_FAILED
                                                             : EXIT_OK;
}

const char *outcome_name(const Outcome *outcome)
{
    return outcome->checked ? VERDICT_NAMES[outcome->verdict] : "error";
}

void outcome_free(Outcome *outcome)
{
    free(outcome->summary);
    free(outcome->path);
    free(outcome->legend);
    notes_free(&outcome->notes);
    json_decref(outcome->entry);
    problems_free(&outcome->problems);
    *outcome = (Outcome){0};
}
