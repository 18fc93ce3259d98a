// The real program's time to its first frame, and its peak memory, against a bare SDL window's.
// Both are watched from outside, by the same small library (probes/watcher.c).
#include "bench.h"

#include "heap.h"
#include "system.h"

#include <stdlib.h>

typedef struct {
    const char *program, *arguments;
    int frames;
    double mib;
} Start;

static double time_start(void *context)
{
    Start *start = context;
    char *watcher = bench_sibling("bench-watcher.so");
    char *program = bench_sibling(start->program);
    Word line;
    double began = system_seconds();
    bench_shell(&line, "WATCH_FRAMES=%d LD_PRELOAD='%s' '%s' %s", start->frames, watcher, program,
                start->arguments);
    char *rest;
    double first_frame = strtod(line.text, &rest);
    start->mib = strtod(rest, NULL);
    free(watcher);
    free(program);
    return first_frame - began;
}

void bench_launch(Bench *bench)
{
    Start starts[] = {{"hangtime", "", 1}, {"bench-bare-window", "", 1}};
    Contender race[] = {{time_start, &starts[0]}, {time_start, &starts[1]}};
    bench_race(bench, race, COUNT_OF(race));
    bench_report(bench, "launch_ms", race[0].median * 1e3);
    bench_report(bench, "bare_launch_ms", race[1].median * 1e3);
    bench_report(bench, "launch_ratio_vs_bare", race[0].median / race[1].median);

    // The last level, with sound, and in a full run for long enough to fill the rewind buffer.
    Names campaign = folders_levels(&bench->folders, "campaign");
    char *play = text_format("play %s", campaign.items[campaign.count - 1]);
    Start playing = {"hangtime", play, bench->quick ? 60 : 800};
    Start bare = {"bench-bare-window", "", 30};
    time_start(&playing);
    time_start(&bare);
    bench_report(bench, "peak_mib", playing.mib);
    bench_report(bench, "peak_mib_over_bare", playing.mib - bare.mib);
    names_free(&campaign);
    free(play);
}
