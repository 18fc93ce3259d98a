// The job of checking a map of ours.
#include "../baseline/survey.h"
#include "../job.h"
#include "hash.h"
#include "map_report.h"
#include "replay_file.h"
#include "system.h"
#include "tuning_value.h"

typedef struct {
    LevelJob *job;
    LevelFile file;
    Tuning tuning, file_tuning;
    Replay saved; // from an earlier run, to try first; or empty
    CheckerState *checker;
} MapJob;

static bool load_tuning(MapJob *map)
{
    const LevelJob *job = map->job;
    const CheckOptions *options = job->options;
    const TuningRequest *request = &options->invocation->request;
    bool loaded =
        options->has_tuning && (request->config || request->preset || !map->file.tuning_path);
    map->tuning = options->tuning;
    map->file_tuning = options->file_tuning;
    loaded = loaded || options_load_tuning(options->invocation, map->file.tuning_path,
                                           &map->file_tuning, &map->tuning, job->problems);
    if (!loaded || !options->swept) {
        return loaded;
    }
    tuning_set(&map->tuning, options->swept_key, options->values[job->value]);
    return tuning_validate(&map->tuning, whole_file("--sweep"), job->problems);
}

// The spawn is placed last, as it depends on the player's size, which a sweep may change.
static bool load_level(MapJob *map)
{
    const LevelJob *job = map->job;
    const Invocation *invocation = job->options->invocation;
    const char *legend = invocation_option(invocation, "legend");
    const Folders *folders = &invocation->folders;
    bool loaded =
        job->options->levels.count > 1
            ? level_file_load_one_of_many(&map->file, job->name, legend, folders, job->problems)
            : level_file_load_with(&map->file, job->name, legend, 0, folders, job->problems);
    return loaded && load_tuning(map) &&
           level_file_playable(&map->file, &map->tuning, job->problems) &&
           (level_has_goal(&map->file.level) || job->options->question.places ||
            problems_add(job->problems, whole_file(level_file_label(&map->file)),
                         "the level has no goal to reach; add an object of class goal, or a line "
                         "such as `goal = edge:right` to its legend"));
}

static void load_saved(MapJob *map)
{
    const char *path = map->job->replay_path;
    Problems faults = {0};
    if (path && path_exists(path) && !inputs_load(&map->saved, path, &faults)) {
        job_warn_of_replay(map->job, &faults);
        replay_free(&map->saved);
    }
    problems_free(&faults);
}

// Whether the saved replay is of this very level, legend and tuning.
static bool saved_is_current(const MapJob *map)
{
    const Replay *saved = &map->saved;
    return saved->retune_count == 1 && !replay_quirks(saved) &&
           tuning_equal(&saved->retunes[0].tuning, &map->tuning) &&
           saved->level_hash == level_hash(&map->file.level) &&
           (!saved->level_is_path || path_is_file(saved->level)) &&
           path_same_if_any(saved->legend, map->file.given_legend);
}

static void save_replay(const MapJob *map, const Report *report)
{
    LevelJob *job = map->job;
    job->has_replay = map_is_beaten_by_saved_route(report) && saved_is_current(map);
    if (!job->has_replay) {
        Replay replay;
        replay_from_script(&replay, level_file_named(&map->file), &map->tuning,
                           &report->search.route);
        job->has_replay = replay_save(&replay, job->replay_path, job->problems);
        replay_free(&replay);
    }
}

// A change is what --set or a sweep has made, or else what is new since the route was saved.
static const Tuning *tuning_before(const MapJob *map)
{
    bool by_replay = tuning_equal(&map->file_tuning, &map->tuning) && map->saved.retune_count > 0;
    return by_replay ? &map->saved.retunes[0].tuning : &map->file_tuning;
}

static const Report *ask_checker(MapJob *map, Share share)
{
    LevelJob *job = map->job;
    Changes *changes = &job->outcome->changes;
    Question question = job->options->question;
    question.limits = job_limits(job, share);
    if (question.places) {
        changes_free(changes);
        *changes = (Changes){.now = survey_level(&map->file.level),
                             .tile_size = map->file.level.grid.cell_size,
                             .fringe_tiles = 1};
        baseline_run_begin_level(&job->options->baselines, map_id(&map->file), changes);
    }
    question.explain = job_wants_explanation(job);
    question.expected = changes->expected;
    question.expected_count = changes->expected_count;
    question.tuning = map->tuning;
    question.before = tuning_before(map);
    question.hint = &map->saved.script;
    map->checker =
        checker_new((CheckedLevel){&map->file.level, level_file_spawn_under, &map->file});
    checker_ask(map->checker, &question);
    return checker_report(map->checker);
}

// The route is saved before the other questions are put, since those can take much longer.
static bool check_level(MapJob *map, Share share)
{
    LevelJob *job = map->job;
    JobOutcome *outcome = job->outcome;
    const CheckOptions *options = job->options;
    load_saved(map);
    const Report *report = ask_checker(map, share);
    while (checker_work_on_verdict(map->checker)) {
    }
    const SearchResult *result = &report->search;
    outcome->seconds = system_seconds() - job->start;
    outcome->has_goal = report->has.verdict;
    outcome->verdict = result->verdict;
    if (result->verdict == VERDICT_CANCELLED || (result->out_of_memory && !share.is_all)) {
        return result->verdict == VERDICT_CANCELLED;
    }
    if (report_is_beatable(report) && options->replays && !options->swept) {
        save_replay(map, report);
    }
    while (checker_work(map->checker)) {
    }
    if ((report->reach.out_of_memory || report->slack.out_of_memory) && !share.is_all) {
        return false;
    }
    job->found = map_report(report, &map->file, options->question.places ? &outcome->changes : NULL,
                            options->pictures != NULL, options->baselines.written != NULL);
    if (atomic_load(options->limits.cancel)) {
        outcome->verdict = VERDICT_CANCELLED;
    } else {
        job_describe(job, &map->file.map);
    }
    return true;
}

bool map_job_run(LevelJob *job, Share share)
{
    JobOutcome *outcome = job->outcome;
    MapJob map = {job};
    outcome->checked = load_level(&map);
    bool ended = !outcome->checked || check_level(&map, share);
    if (ended && map.file.path) {
        outcome->path = level_path_file(map.file.path);
    }
    if (ended && job->options->levels.count > 1 && job->value == 0) {
        outcome->idle_lines = map.file.idle_lines;
        map.file.idle_lines = (IdleLines){0};
    }
    if (ended) {
        outcome->assumptions = assumptions_of(job->options, &map.file, outcome->checked);
        job_add_entry(job);
    }
    checker_free(map.checker);
    level_file_free(&map.file);
    replay_free(&map.saved);
    return ended;
}
