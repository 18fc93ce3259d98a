#include "recorder.h"

#include "file_out.h"
#include "replay_file.h"
#include "system.h"
#include "trace.h"

#include <string.h>

bool recorder_open(Recorder *recorder, const char *trace_path, const char *replay_path,
                   Problems *problems)
{
    *recorder = (Recorder){0};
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

void recorder_keep(Recorder *recorder, const Replay *replay, bool finished, Problems *problems)
{
    if (recorder->replay_path && (finished || !recorder->holds_finished_run)) {
        recorder->holds_finished_run =
            replay_save(replay, recorder->replay_path, problems) && finished;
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
