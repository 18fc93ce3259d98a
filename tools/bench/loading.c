// Loading a map, and one ten times as large.
#include "file_out.h"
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

static void print_cells(FILE *out, int columns)
{
    for (int cell = 0; cell < columns * WORKLOAD_ROWS; cell++) {
        fprintf(out, "%s%d", cell ? "," : "", workload_solid(cell % columns, cell / columns));
    }
}

static void print_tmj(FILE *out, int columns)
{
    fprintf(out,
            "{\"width\":%d,\"height\":%d,\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{"
            "\"source\":\"tilesets/meadow.tsx\"}],\"layers\":[{\"name\":\"solid\",\"data\":[",
            columns, WORKLOAD_ROWS);
    print_cells(out, columns);
    fputs("]}]}\n", out);
}

static void print_ldtk(FILE *out, int columns)
{
    fprintf(out,
            "{\"defs\":{\"layers\":[{\"uid\":1,\"intGridValues\":[{\"identifier\":\"solid\"}]}],"
            "\"tilesets\":[{\"uid\":2,\"pxWid\":16,\"pxHei\":16}]},\"levels\":[{\"pxWid\":%d,"
            "\"pxHei\":%d,\"layerInstances\":[{\"__type\":\"IntGrid\",\"layerDefUid\":1,"
            "\"__tilesetDefUid\":2,\"intGridCsv\":[",
            columns * WORKLOAD_TILE, WORKLOAD_ROWS * WORKLOAD_TILE);
    print_cells(out, columns);
    fputs("],\"autoLayerTiles\":[", out);
    for (int column = 0; column < columns; column++) {
        fprintf(out, "%s{\"px\":[%d,%d],\"src\":[0,0]}", column ? "," : "", column * WORKLOAD_TILE,
                (WORKLOAD_ROWS - 1) * WORKLOAD_TILE);
    }
    fputs("]}]}]}\n", out);
}

static char *write_json_map(const Bench *bench, const char *extension, int columns)
{
    char *path = text_format("%s/map-%d.%s", bench->scratch, columns, extension);
    Problems problems = {0};
    FileOut out;
    file_out_open(&out, path, &problems);
    bench_require(&problems);
    (text_same(extension, "ldtk") ? print_ldtk : print_tmj)(out.stream, columns);
    file_out_commit(&out, &problems);
    bench_require(&problems);
    return path;
}

static void report(Bench *bench, const char *prefix, const char *name, double value)
{
    char *full = text_format("%s%s", prefix, name);
    bench_report(bench, full, value);
    free(full);
}

// Takes over both paths.
static void compare(Bench *bench, const char *prefix, char *small_path, char *large_path)
{
    Load small = {bench, small_path};
    Load large = {bench, large_path};
    Contender race[] = {{time_load, &small}, {time_load, &large}};
    bench_race(bench, race, COUNT_OF(race));
    report(bench, prefix, "load_ms", race[0].median * 1e3);
    report(bench, prefix, "load_time_ratio_10x_map", race[1].median / race[0].median);
    report(bench, prefix, "load_memory_ratio_10x_map", mib_to_load(&large) / mib_to_load(&small));
    free(small_path);
    free(large_path);
}

void bench_loading(Bench *bench)
{
    compare(bench, "", workload_write_map(bench, SMALL_COLUMNS),
            workload_write_map(bench, 10 * SMALL_COLUMNS));
    compare(bench, "json_", write_json_map(bench, "tmj", SMALL_COLUMNS),
            write_json_map(bench, "tmj", 10 * SMALL_COLUMNS));
    compare(bench, "ldtk_", write_json_map(bench, "ldtk", SMALL_COLUMNS),
            write_json_map(bench, "ldtk", 10 * SMALL_COLUMNS));
}
