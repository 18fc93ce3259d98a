// The questions of `hangtime check`. Each time comes with what was answered in it, since a build
// could be quick by giving up.
#include "check_run.h"

#include "heap.h"

#include <stdlib.h>

enum { TILE = 16, GROWTH = 10, CLIMB_LEDGES = 12, BAYS = 3 };

static json_t *field_of(const Checked *checked, size_t index, const char *field)
{
    return json_object_get(json_array_get(checked->levels, index), field);
}

static void report_answers(Bench *bench, const char *name, const Checked *checked)
{
    int cut_short = 0;
    int no_slack = 0;
    for (size_t i = 0; i < json_array_size(checked->levels); i++) {
        json_t *slack = field_of(checked, i, "slack_ms");
        cut_short += field_of(checked, i, "cut_short") != NULL;
        no_slack += !json_is_null(slack) && json_number_value(slack) == 0;
    }
    bench_report_of(bench, name, "cut_short", cut_short);
    bench_report_of(bench, name, "with_no_slack", no_slack);
}

void bench_rooms(Bench *bench)
{
    check_both(bench, "rooms_questions", report_answers,
               heap_string("rooms --slack --coins --traps"));
}

// An open end is left out.
static void report_margin(Bench *bench, const char *name, const Checked *checked)
{
    static const char *const ENDS[] = {"min", "max"};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        json_t *end = json_object_get(field_of(checked, 0, "margin"), ENDS[i]);
        if (json_is_number(end)) {
            bench_report_of(bench, name, ENDS[i], json_number_value(end));
        }
    }
}

void bench_margin(Bench *bench)
{
    check_both(bench, "margin", report_margin,
               heap_string("campaign/02-thistle-terraces --margin jump.speed"));
}

// Ledges that zigzag up an open map, each a jump above the last.
static void write_climb(const Bench *bench, const char *name, int times)
{
    enum { COLUMNS = 20, RISE = 2 * TILE };
    static const int LEDGE_COLUMNS[] = {3, 8, 13, 8};
    int ledges = CLIMB_LEDGES * times;
    int rows = 2 * ledges + 8;
    int y = (rows - 1) * TILE;
    FILE *file = tmx_begin(bench, name, COLUMNS, rows);
    tmx_put(file, "solid", 0, y, COLUMNS * TILE, TILE);
    tmx_put(file, "spawn", TILE, y - TILE, TILE, TILE);
    int x = 0;
    for (int i = 0; i < ledges; i++) {
        x = LEDGE_COLUMNS[i % COUNT_OF(LEDGE_COLUMNS)] * TILE;
        y -= RISE;
        tmx_put(file, "solid", x, y, 3 * TILE, TILE / 2);
    }
    tmx_put(file, "goal", x + TILE, y - TILE, TILE, TILE);
    tmx_end(file);
}

// A row of bays with a pit after each. They have in turn a walker, a ball, and a platform in place
// of the floor.
static void write_bays(const Bench *bench, const char *name, int times)
{
    enum { ROWS = 12, FLOOR = (ROWS - 2) * TILE, BAY = 10 * TILE, PIT = 2 * TILE };
    int last = BAYS * times + 1;
    FILE *file = tmx_begin(bench, name, (last + 1) * BAY / TILE, ROWS);
    tmx_put(file, "spawn", TILE, FLOOR - TILE, TILE, TILE);
    tmx_put(file, "goal", last * BAY + 4 * TILE, FLOOR - TILE, TILE, TILE);
    for (int bay = 0; bay <= last; bay++) {
        int x = bay * BAY;
        bool is_end = bay == 0 || bay == last;
        if (!is_end && bay % 3 == 0) {
            tmx_put_platform(file, x + 2 * TILE, FLOOR, 4 * TILE);
            continue;
        }
        tmx_put(file, "solid", x, FLOOR, BAY - PIT, 2 * TILE);
        if (!is_end) {
            bool walks = bay % 3 == 1;
            tmx_put(file, walks ? "walker" : "ball", x + 4 * TILE, FLOOR - (walks ? 14 : 4 * TILE),
                    14, 14);
        }
    }
    tmx_end(file);
}

static double figure(const Bench *bench, const char *name, const char *size, const char *last)
{
    char *whole = text_format("%s_%s_%s", name, size, last);
    double value = json_number_value(json_object_get(bench->figures, whole));
    free(whole);
    return value;
}

static void time_growth(Bench *bench, const char *name,
                        void (*write)(const Bench *bench, const char *name, int times))
{
    for (int times = 1; times <= GROWTH; times *= GROWTH) {
        char *sized = text_format("%s_x%d", name, times);
        char *file = text_format("%s.tmx", sized);
        write(bench, file, times);
        check_both(bench, sized, report_answers,
                   text_format("%s/%s --slack", bench->scratch, file));
        free(file);
        free(sized);
    }
    bench_report_of(bench, name, "ratio",
                    figure(bench, name, "x10", "cpu_s") / figure(bench, name, "x1", "cpu_s"));
    if (bench->beside) {
        bench_report_of(bench, name, "beside_ratio",
                        figure(bench, name, "x10", "beside_cpu_s") /
                            figure(bench, name, "x1", "beside_cpu_s"));
    }
}

void bench_growth(Bench *bench)
{
    time_growth(bench, "slack_height", write_climb);
    time_growth(bench, "slack_movers", write_bays);
}
