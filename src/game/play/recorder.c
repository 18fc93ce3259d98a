#include "recorder.h"

#include "file_out.h"
#include "hash.h"
#include "replay_file.h"
#include "system.h"
#include "trace.h"

#include <string.h>

bool recorder_open(Recorder *recorder, const char *trace_path, const char *replay_path,
                   const Folders *folders, Problems *problems)
{
    *recorder = (Recorder){.folders = folders};
    if (replay_path) {
        FileOut probe;
        if (!file_out_open(&probe, replay_path, problems)) {
            return false;
        }
        file_out_abandon(&probe);
    }
    if (trace_path) {
        recorder->trace = strcmp(trace_path, "-") == 0 ? stdout : system_open(trace_path, "wb");
        if (!recorder->trace) {
            return problems_add_errno(problems, trace_path, "write");
        }
        trace_print_header(recorder->trace);
    }
    recorder->trace_path = trace_path;
    recorder->replay_path = replay_path;
    return true;
}

void recorder_tick(Recorder *recorder, const World *world, Events events)
{
    if (recorder->trace) {
        trace_print_row(recorder->trace, world, events);
    }
}

void recorder_flush(Recorder *recorder)
{
    if (recorder->trace) {
        fflush(recorder->trace);
    }
}

// Versions 1 and 2 have no `finished` line, so the run is played. False if it cannot be.
static bool is_seen_to_fall_short(const Replay *replay, const Folders *folders)
{
    LevelFile file;
    World world;
    int64_t last_good = 0;
    Problems ignored = {0};
    bool loaded = level_file_load_with(&file, replay->level, replay->legend, replay_quirks(replay),
                                       folders, &ignored);
    if (loaded) {
        level_file_place_spawn(&file, &replay->retunes[0].tuning);
    }
    bool falls_short = loaded && level_hash(&file.level) == replay->level_hash &&
                       replay_verify(replay, &file.level, &world, &last_good) &&
                       world.player.state != PLAYER_FINISHED;
    problems_free(&ignored);
    level_file_free(&file);
    return falls_short;
}

// The file is read afresh each time, since another game may be recording to it too.
static bool may_hold_finished_run(const Recorder *recorder)
{
    if (!path_is_file(recorder->replay_path)) {
        return false;
    }
    Replay held;
    Problems ignored = {0};
    bool loaded = inputs_load(&held, recorder->replay_path, &ignored);
    bool is_replay = held.level != NULL;
    bool may = is_replay && (!loaded || held.finished ||
                             (version_of_quirks(replay_quirks(&held)) <= 2 &&
                              !is_seen_to_fall_short(&held, recorder->folders)));
    problems_free(&ignored);
    replay_free(&held);
    return may;
}

void recorder_keep(Recorder *recorder, const Replay *replay, Problems *problems)
{
    if (!recorder->replay_path || (!replay->finished && recorder->saved_finished_run)) {
        return;
    }
    if (!replay->finished && may_hold_finished_run(recorder)) {
        problems_warn(problems, whole_file(recorder->replay_path),
                      "the run in this file is kept, because this attempt did not reach a goal; "
                      "to record one that does not, name a new file");
    } else if (replay_save(replay, recorder->replay_path, problems) && replay->finished) {
        recorder->saved_finished_run = true;
    }
}

void recorder_close(Recorder *recorder, Problems *problems)
{
    if (recorder->trace && recorder->trace != stdout) {
        bool failed = ferror(recorder->trace);
        if (failed) {
            fputc('\n', recorder->trace); // errno has long since changed; fail again for the cause
        }
        if (fclose(recorder->trace) != 0 || failed) {
            problems_add_errno(problems, recorder->trace_path, "write");
        }
    }
    *recorder = (Recorder){0};
}
