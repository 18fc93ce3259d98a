// Whole runs of `hangtime check` on one thread, by the processor time that they take.
#include "bench.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TEXT_COLUMNS = 200, ROWS = 14, FLOOR_ROW = 12, BROKEN_EVERY = 10 };
enum { WALK_COLUMNS = 6 * 60 * 150 / 16 }; // six minutes at the shipped run speed

typedef struct {
    double seconds;
    double peak_mib; // never less than this process held when it forked
    json_t *levels;  // the caller's to free
} Checked;

// Takes over `arguments`.
static Checked check_with(const Bench *bench, const char *program, char *arguments)
{
    char *output = text_format("%s/check.json", bench->scratch);
    char *command =
        text_format("exec '%s' check --threads 1 --json %s >%s", program, arguments, output);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(2);
    }
    int status = 0;
    struct rusage used = {0};
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) > 1) {
        fprintf(stderr, "failed: %s\n", command);
        exit(2);
    }
    json_t *root = json_load_file(output, 0, NULL);
    Checked checked = {(double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
                       (double)used.ru_maxrss / 1024, json_incref(json_object_get(root, "levels"))};
    json_decref(root);
    free(command);
    free(output);
    free(arguments);
    return checked;
}

static bool has_verdict(const Checked *checked, size_t index, const char *verdict)
{
    json_t *entry = json_array_get(checked->levels, index);
    return text_same(json_string_value(json_object_get(entry, "verdict")), verdict);
}

static double count_of(const Checked *checked, const char *verdict)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(checked->levels); i++) {
        count += has_verdict(checked, i, verdict);
    }
    return count;
}

static void time_sweep(Bench *bench, const char *program)
{
    static const char SWEEP[] = "--sweep jump.speed=238:340:4";
    Checked ours = check_with(bench, program, heap_string(SWEEP));
    bench_report(bench, "sweep_cpu_s", ours.seconds);
    bench_report(bench, "sweep_routes", count_of(&ours, "beatable"));
    bench_report(bench, "sweep_out_of_budget", count_of(&ours, "out_of_budget"));
    if (bench->beside) {
        Checked other = check_with(bench, bench->beside, heap_string(SWEEP));
        int lost = 0;
        for (size_t i = 0; i < json_array_size(other.levels); i++) {
            lost += has_verdict(&other, i, "beatable") && !has_verdict(&ours, i, "beatable");
        }
        bench_report(bench, "sweep_beside_cpu_s", other.seconds);
        bench_report(bench, "sweep_beside_routes", count_of(&other, "beatable"));
        bench_report(bench, "sweep_beside_out_of_budget", count_of(&other, "out_of_budget"));
        bench_report(bench, "sweep_routes_lost", lost);
        bench_report(bench, "sweep_times_faster", other.seconds / ours.seconds);
        json_decref(other.levels);
    }
    json_decref(ours.levels);
}

static void time_explaining(Bench *bench, const char *program, int jump_speed)
{
    Names campaign = folders_levels(&bench->folders, "campaign");
    double slowest = 0;
    const char *which = "";
    for (int i = 0; i < campaign.count; i++) {
        Checked checked = check_with(
            bench, program,
            text_format("%s --explain --set jump.speed=%d", campaign.items[i], jump_speed));
        which = checked.seconds > slowest ? campaign.items[i] : which;
        slowest = max_of(slowest, checked.seconds);
        json_decref(checked.levels);
    }
    char name[48];
    snprintf(name, sizeof name, "explain_at_%d_slowest_cpu_s", jump_speed);
    bench_report(bench, name, slowest);
    snprintf(name, sizeof name, "explain_at_%d_slowest_level", jump_speed);
    json_object_set_new(bench->figures, name, json_string(which));
    names_free(&campaign);
}

// Takes over `path`.
static FILE *create(char *path)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(2);
    }
    free(path);
    return file;
}

static int roll(uint32_t *seed, int least, int most)
{
    *seed = *seed * 1664525 + 1013904223;
    return least + (int)(*seed >> 16) % (most - least + 1);
}

// Stretches of floor between pits, steps, thorns and ledges. A broken level has one pit that is far
// too wide, anywhere along it.
static void write_text_level(const Bench *bench, int number)
{
    char rows[ROWS][TEXT_COLUMNS];
    memset(rows, '.', sizeof rows);
    memset(rows[FLOOR_ROW], '#', TEXT_COLUMNS);
    memset(rows[FLOOR_ROW + 1], '#', TEXT_COLUMNS);
    uint32_t seed = (uint32_t)number;
    for (int x = 8; x < TEXT_COLUMNS - 10; x += roll(&seed, 7, 12)) {
        size_t width = (size_t)roll(&seed, 1, 3);
        int kind = roll(&seed, 0, 3);
        if (kind == 0) {
            memset(&rows[FLOOR_ROW][x], '.', width);
            memset(&rows[FLOOR_ROW + 1][x], '.', width);
        } else if (kind == 1) {
            memset(&rows[FLOOR_ROW - 1][x], '#', width);
            memset(&rows[FLOOR_ROW - 2][x], '#', width);
        } else if (kind == 2) {
            memset(&rows[FLOOR_ROW - 1][x], '^', width);
        } else {
            memset(&rows[FLOOR_ROW - 3][x], '-', width + 1);
            rows[FLOOR_ROW - 4][x] = 'o';
        }
    }
    int chasm = roll(&seed, 10, TEXT_COLUMNS - 30);
    for (int row = 0; number % BROKEN_EVERY == 0 && row < ROWS; row++) {
        memset(&rows[row][chasm], '.', 16);
    }
    rows[FLOOR_ROW - 1][2] = 'S';
    rows[FLOOR_ROW - 1][TEXT_COLUMNS - 3] = 'G';
    FILE *file = create(text_format("%s/text-%04d.txt", bench->scratch, number));
    for (int row = 0; row < ROWS; row++) {
        fprintf(file, "%.*s\n", TEXT_COLUMNS, rows[row]);
    }
    fclose(file);
}

static void time_text_levels(Bench *bench, const char *program)
{
    int count = bench->quick ? 20 : 1000;
    for (int i = 0; i < count; i++) {
        write_text_level(bench, i);
    }
    Checked checked = check_with(bench, program, text_format("%s/text-*.txt", bench->scratch));
    bench_report(bench, "text_levels", count);
    bench_report(bench, "text_levels_cpu_s", checked.seconds);
    bench_report(bench, "text_levels_beatable", count_of(&checked, "beatable"));
    bench_report(bench, "text_levels_not_found", count_of(&checked, "not_found"));
    bench_report(bench, "text_levels_peak_mib", checked.peak_mib);
    json_decref(checked.levels);
}

static void put_object(FILE *file, const char *kind, int x, int y, int width, int height)
{
    fprintf(file, "<object type='%s' x='%d' y='%d' width='%d' height='%d'/>\n", kind, x, y, width,
            height);
}

// A plain floor under the most platforms, walkers and balls that a level may have.
static void write_long_walk(const Bench *bench)
{
    enum { WIDTH = WALK_COLUMNS * 16, FLOOR = FLOOR_ROW * 16, LEDGE = FLOOR - 48 };
    FILE *file = create(text_format("%s/walk.tmx", bench->scratch));
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
            "<objectgroup>\n",
            WALK_COLUMNS, ROWS);
    put_object(file, "solid", 0, FLOOR, WIDTH, 32);
    put_object(file, "spawn", 16, FLOOR - 16, 16, 16);
    put_object(file, "goal", WIDTH - 16, FLOOR - 32, 16, 32);
    for (int i = 0; i < MAX_PLATFORMS; i++) {
        int x = 100 + i * (WIDTH / MAX_PLATFORMS);
        fprintf(file,
                "<object type='platform' x='%d' y='%d'><polyline points='0,0 %d,0'/></object>\n", x,
                LEDGE, 60 + i);
        for (int ledge = 1; ledge <= 3; ledge++) {
            put_object(file, "solid", x + 200 * ledge, LEDGE, 64 + i, 8);
            put_object(file, ledge < 3 ? "walker" : "ball", x + 200 * ledge + 20,
                       LEDGE - (ledge < 3 ? 14 : 60), 14, 14);
        }
    }
    fputs("</objectgroup></map>\n", file);
    fclose(file);
}

static void weigh_long_walk(Bench *bench, const char *program)
{
    write_long_walk(bench);
    Checked checked = check_with(bench, program, text_format("%s/walk.tmx", bench->scratch));
    bench_report(bench, "long_walk_beatable", count_of(&checked, "beatable"));
    bench_report(bench, "long_walk_cpu_s", checked.seconds);
    bench_report(bench, "long_walk_peak_mib", checked.peak_mib);
    json_decref(checked.levels);
}

void bench_check(Bench *bench)
{
    char *program = bench_sibling("hangtime");
    time_text_levels(bench, program);
    if (!bench->quick) {
        weigh_long_walk(bench, program);
        time_sweep(bench, program);
        time_explaining(bench, program, 238);
        time_explaining(bench, program, 250);
    }
    free(program);
}
