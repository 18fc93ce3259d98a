#include "baseline_run.h"

#include "baseline_file.h"
#include "escape.h"
#include "heap.h"

#include <stdlib.h>
#include <string.h>

// A file that cannot be replaced is refused now, and not after a long search. Its folder is made
// now too, since levels are named by the way from there.
static bool prepare_to_write(const BaselineRun *run, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    if (invocation_option(invocation, "sweep")) {
        return problems_add(
            problems, whole_file("hangtime"),
            "a baseline is of one tuning; give --write-baseline or --sweep, not both");
    }
    if (path_exists(run->written) && !path_is_file(run->written)) {
        return problems_add(problems, whole_file(run->written),
                            "--write-baseline needs the name of a file, and this is not one");
    }
    Baseline old;
    char *folder = path_folder(run->written);
    bool ready = baseline_load_to_replace(&old, run->written, problems) &&
                 path_make_folders(folder, problems);
    baseline_free(&old);
    free(folder);
    return ready;
}

bool baseline_run_begin(BaselineRun *run, const Names *levels, Invocation *invocation)
{
    const char *compared = invocation_option(invocation, "baseline");
    *run = (BaselineRun){levels, &invocation->folders,
                         .written = invocation_option(invocation, "write-baseline")};
    if ((compared && !*compared) || (run->written && !*run->written)) {
        return problems_add(&invocation->problems, whole_file("hangtime"),
                            "--%sbaseline needs the name of a file",
                            compared && !*compared ? "" : "write-");
    }
    if (compared && !baseline_index_load(&run->compared, compared, false, levels, invocation)) {
        return false;
    }
    run->is_used = heap_alloc((size_t)run->compared.baseline.count, sizeof *run->is_used);
    return !run->written || prepare_to_write(run, invocation);
}

void baseline_run_free(BaselineRun *run)
{
    baseline_index_free(&run->compared);
    baseline_free(&run->fresh);
    names_free(&run->fresh_real_names);
    free(run->is_used);
}

void baseline_run_begin_level(const BaselineRun *run, LevelId level, Changes *changes)
{
    const BaselineIndex *compared = &run->compared;
    changes->is_compared = compared->path != NULL;
    if (run->written) {
        changes->now.kind = level.kind;
        changes->now.name = level_id_name_in(level, run->written);
        changes->real_name = level_id_real_name(level, run->folders);
    }
    if (changes->is_compared) {
        int record = baseline_index_find(compared, level);
        if (record < 0) {
            record = baseline_index_find_renamed(compared, level, &changes->now);
            changes->is_renamed =
                record >= 0 && strcmp(compared->baseline.records[record].name, level.name) != 0;
        }
        changes_begin(changes, record < 0 ? NULL : &compared->baseline.records[record]);
    }
}

// With no terrain, a ledge that is not reached is only a memory of the old baseline's.
static bool is_known_without_terrain(const Spot *spot)
{
    return spot->kind != SPOT_LEDGE || spot->reached;
}

void baseline_run_add(BaselineRun *run, const Changes *changes)
{
    if (changes->before) {
        run->is_used[changes->before - run->compared.baseline.records] = true;
    }
    run->not_whole += !changes->is_whole;
    run->with_losses += changes_have(changes, SPOT_LOST);
    if (changes->is_whole && run->written) {
        LevelRecord record = record_filtered(
            &changes->now, changes->lacks_terrain ? is_known_without_terrain : NULL);
        record.name = heap_string(changes->now.name);
        names_add(&run->fresh_real_names, changes->real_name);
        *APPEND(run->fresh.records, run->fresh.count) = record;
    }
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void warn_of_gone(const BaselineIndex *index, int record, const char *what_then,
                         Problems *problems)
{
    char *name = escape_to_line(index->baseline.records[record].name);
    problems_warn(problems, whole_file(index->path), "the level %s is gone, %s", name, what_then);
    free(name);
}

static void tell_of_unused(const BaselineRun *run, Problems *problems, Names *facts)
{
    const BaselineIndex *compared = &run->compared;
    int unchecked = 0;
    for (int i = 0; i < compared->baseline.count; i++) {
        if (!run->is_used[i] && baseline_index_is_gone(compared, i)) {
            warn_of_gone(compared, i, "and was not checked", problems);
        } else {
            unchecked += !run->is_used[i];
        }
    }
    if (unchecked > 0) {
        names_take(facts, text_format("The baseline has %d more level%s, not checked in this run.",
                                      unchecked, plural(unchecked)));
    }
}

// The file is read again, as another run may have written other levels to it in the meantime.
static void write_merged(const BaselineRun *run, Invocation *invocation, Names *facts)
{
    BaselineIndex old;
    Baseline merged = {0}; // it only borrows its records
    Names recorded = {0};
    if (baseline_index_load(&old, run->written, true, run->levels, invocation)) {
        for (int i = 0; i < run->fresh.count; i++) {
            const char *real = run->fresh_real_names.items[i];
            if (names_find(&recorded, real) < 0) { // it may have been named twice
                names_add(&recorded, real);
                *APPEND(merged.records, merged.count) = run->fresh.records[i];
            }
        }
        for (int i = 0; i < old.baseline.count; i++) {
            if (baseline_index_is_gone(&old, i)) {
                warn_of_gone(&old, i, "so its record is dropped", &invocation->problems);
            } else if (names_find(&recorded, old.real_names.items[i]) < 0) {
                *APPEND(merged.records, merged.count) = old.baseline.records[i];
            }
        }
        baseline_sort(&merged);
        if (baseline_save(&merged, run->written, &invocation->problems)) {
            char *name = escape_to_line(run->written);
            int kept = merged.count - recorded.count;
            names_take(facts,
                       text_format("Recorded %d level%s in %s%s.", recorded.count,
                                   plural(recorded.count), name,
                                   kept ? word_format(", and kept %d more", kept).text : ""));
            free(name);
        }
    }
    free(merged.records);
    names_free(&recorded);
    baseline_index_free(&old);
}

// A baseline that lacked a level would pass whatever became of it. And one that took in a loss
// would pass when the same command was run again.
static const char *reason_not_to_write(const BaselineRun *run)
{
    if (run->not_whole > 0) {
        return "not every level was checked to the end";
    }
    return run->with_losses > 0 && path_same_file(run->compared.path, run->written)
               ? "something was lost; to accept that, give --write-baseline without --baseline"
               : NULL;
}

void baseline_run_end(BaselineRun *run, Invocation *invocation, Names *facts)
{
    const char *reason = run->written ? reason_not_to_write(run) : NULL;
    if (reason) {
        problems_warn(&invocation->problems, whole_file(run->written),
                      "the baseline was not written, as %s", reason);
    } else if (run->written) {
        write_merged(run, invocation, facts);
    } else if (run->not_whole == 0) {
        tell_of_unused(run, &invocation->problems, facts);
    }
}
