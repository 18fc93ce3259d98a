#include "job.h"

#include "answers/answers.h"
#include "heap.h"
#include "outputs.h"
#include "svg_map.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>

LevelJob job_begin(JobOutcome *outcome, const CheckOptions *options, int number)
{
    int level = options_level_of(options, number);
    LevelJob job = {options,
                    outcome,
                    &outcome->problems,
                    options->levels.items[level],
                    options->file_names.count > 0 ? options->file_names.items[level] : NULL,
                    options_value_of(options, number)};
    if (options->replays) {
        job.replay_path = text_format("%s/%s.replay", options->replays, job.file_name);
    }
    problems_free(&outcome->problems);
    return job;
}

void job_free(LevelJob *job)
{
    level_report_free(&job->found);
    free(job->replay_path);
}

SearchLimits job_limits(LevelJob *job, Share share)
{
    const CheckOptions *options = job->options;
    job->start = system_seconds() - job->outcome->seconds; // a first try counts too
    SearchLimits limits = options->limits;
    limits.most_bytes = share.bytes;
    limits.threads = share.threads;
    limits.deadline = options->most_seconds > 0 ? job->start + options->most_seconds : 0;
    return limits;
}

void job_warn_of_replay(LevelJob *job, const Problems *faults)
{
    problems_warn(job->problems, whole_file(job->replay_path),
                  "searching afresh, as it cannot be used (%s)", faults->messages[0]);
}

bool job_wants_explanation(const LevelJob *job)
{
    const LevelRecord *before = job->outcome->changes.before;
    return job->options->question.explain && (!before || before->verdict != RECORDED_NOT_FOUND);
}

static void save_picture(const LevelJob *job, const Map *map)
{
    const CheckOptions *options = job->options;
    char *path =
        text_format("%s/%s%s%s.svg", options->pictures, job->file_name, options->swept ? "@" : "",
                    options_value_text(options, job->value).text);
    if (!map || output_spares_images(path, map, job->problems)) {
        picture_save(path, &job->found, &job->outcome->sentences, job->problems);
    }
    free(path);
}

static Word finding_of(const LevelReport *level)
{
    if (!level->has.verdict) {
        return level->coin_count == 0
                   ? (Word){"ledges only"}
                   : word_format("%d of %d coin%s", level_report_count_coins(level, COIN_REACHED),
                                 level->coin_count, level->coin_count == 1 ? "" : "s");
    }
    if (level->verdict == VERDICT_NOT_DETERMINISTIC) {
        return word_format("parted at tick %d", (int)level->game->parting.tick);
    }
    return level->verdict == VERDICT_BEATABLE
               ? word_format("route of %4.1f s", level->route_seconds)
               : word_format("closest at tile %.0f, %.0f", level->closest.tile.x,
                             level->closest.tile.y);
}

static char *summarise(const LevelReport *level, double seconds)
{
    if (!level->has.verdict && !level->game) {
        return text_format("coins and ledges only  (%.2f s)", seconds);
    }
    if (level->by_saved_route) {
        return text_format("%s  (saved replay)", finding_of(level).text);
    }
    return text_format("%s  (%" PRId64 " %s, %.2f s%s)", finding_of(level).text, level->nodes,
                       level->game ? "ticks" : "nodes", seconds,
                       level->out_of_memory ? ", out of memory"
                       : level->out_of_time ? ", out of time"
                                            : "");
}

void job_describe(LevelJob *job, const Map *map)
{
    JobOutcome *outcome = job->outcome;
    outcome->seconds = system_seconds() - job->start;
    outcome->summary = summarise(&job->found, outcome->seconds);
    outcome->sentences = answers_describe(&job->found);
    outcome->line = line_of_point(&job->found, job->found.closest.at);
    if (job->options->pictures) {
        save_picture(job, map);
    }
}

// A saved route that still works takes no nodes, although it takes ticks.
void job_add_entry(const LevelJob *job)
{
    JobOutcome *outcome = job->outcome;
    const LevelReport *found = &job->found;
    if (job->options->format != FORMAT_JSON || outcome->verdict == VERDICT_CANCELLED) {
        return;
    }
    json_t *entry = outcome->entry = json_pack(
        "{s:o, s:s, s:I}", "level", json_text(job->name), "verdict", outcome_name(outcome), "nodes",
        (json_int_t)(found->by_saved_route ? 0 : found->nodes));
    if (found->game) {
        json_object_set_new(entry, "ticks", json_integer(found->nodes));
    }
    json_object_set_new(entry, "seconds", json_real(outcome->seconds));
    json_object_set_new(entry, "replay", json_text(job->has_replay ? job->replay_path : NULL));
    assumptions_add_json(entry, &outcome->assumptions);
    if (outcome->checked) {
        answers_add_json(entry, found);
    }
    if (job->options->swept) {
        json_object_set_new(entry, "value", json_real(job->options->values[job->value]));
    }
    if (outcome->problems.errors > 0) {
        json_object_set_new(entry, "error", json_text(problems_first_error(&outcome->problems)));
    }
}
