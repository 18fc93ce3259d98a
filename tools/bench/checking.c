// The verdicts of `hangtime check`, and their explanations.
#include "check_run.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_COLUMNS = 200, ROWS = 14, FLOOR_ROW = 12, BROKEN_EVERY = 10 };
enum { WALK_COLUMNS = 6 * 60 * 150 / 16 }; // six minutes at the shipped run speed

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
    FILE *file = create_file(text_format("%s/text-%04d.txt", bench->scratch, number));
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
    bench_report(bench, "text_levels_beatable", count_verdicts(&checked, "beatable"));
    bench_report(bench, "text_levels_not_found", count_verdicts(&checked, "not_found"));
    bench_report(bench, "text_levels_peak_mib", checked.peak_mib);
    json_decref(checked.levels);
}

// A plain floor under the most platforms, walkers and balls that a level may have.
static void write_long_walk(const Bench *bench)
{
    enum { WIDTH = WALK_COLUMNS * 16, FLOOR = FLOOR_ROW * 16, LEDGE = FLOOR - 48 };
    FILE *file = tmx_begin(bench, "walk.tmx", WALK_COLUMNS, ROWS);
    tmx_put(file, "solid", 0, FLOOR, WIDTH, 32);
    tmx_put(file, "spawn", 16, FLOOR - 16, 16, 16);
    tmx_put(file, "goal", WIDTH - 16, FLOOR - 32, 16, 32);
    for (int i = 0; i < MAX_PLATFORMS; i++) {
        int x = 100 + i * (WIDTH / MAX_PLATFORMS);
        tmx_put_platform(file, x, LEDGE, 60 + i);
        for (int ledge = 1; ledge <= 3; ledge++) {
            tmx_put(file, "solid", x + 200 * ledge, LEDGE, 64 + i, 8);
            tmx_put(file, ledge < 3 ? "walker" : "ball", x + 200 * ledge + 20,
                    LEDGE - (ledge < 3 ? 14 : 60), 14, 14);
        }
    }
    tmx_end(file);
}

static void weigh_long_walk(Bench *bench, const char *program)
{
    write_long_walk(bench);
    Checked checked = check_with(bench, program, text_format("%s/walk.tmx", bench->scratch));
    bench_report(bench, "long_walk_beatable", count_verdicts(&checked, "beatable"));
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
        check_both(bench, "sweep", NULL, heap_string("--sweep jump.speed=238:340:4"));
        time_explaining(bench, program, 238);
        time_explaining(bench, program, 250);
    }
    free(program);
}
