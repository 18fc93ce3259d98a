// Loading a map, and one ten times as large.
#include "heap.h"
#include "peak_memory.h"
#include "system.h"
#include "workload.h"

// Large enough that fixed costs, such as reading the tileset, do not flatter the ratio.
enum { SMALL_COLUMNS = 4096 };

typedef struct {
    const Bench *bench;
    char *path;
} Load;

static double time_load(void *context)
{
    const Load *load = context;
    Problems problems = {0};
    LevelFile file;
    double start = system_seconds();
    level_file_load(&file, load->path, &load->bench->folders, &problems);
    double seconds = system_seconds() - start;
    bench_require(&problems);
    level_file_free(&file);
    return seconds;
}

int probe_loading(const Bench *bench, const char *path)
{
    double before = peak_mib();
    time_load(&(Load){bench, (char *)path});
    printf("%f\n", peak_mib() - before);
    return 0;
}

static double mib_to_load(const Load *load)
{
    char *self = system_executable_path();
    Word line;
    bench_shell(&line, "'%s' --probe-loading %s", self, load->path);
    free(self);
    return strtod(line.text, NULL);
}

void bench_loading(Bench *bench)
{
    Load small = {bench, workload_write_map(bench, SMALL_COLUMNS)};
    Load large = {bench, workload_write_map(bench, 10 * SMALL_COLUMNS)};
    Contender race[] = {{time_load, &small}, {time_load, &large}};
    bench_race(bench, race, COUNT_OF(race));
    bench_report(bench, "load_ms", race[0].median * 1e3);
    bench_report(bench, "load_time_ratio_10x_map", race[1].median / race[0].median);
    bench_report(bench, "load_memory_ratio_10x_map", mib_to_load(&large) / mib_to_load(&small));
    free(small.path);
    free(large.path);
}
