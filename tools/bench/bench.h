// hangtime-bench: our figures beside their peers', measured in one run. docs/performance.md
// describes each workload.
#pragma once

#include "level_file.h"

#include <jansson.h>

typedef struct {
    bool quick;
    const char *beside; // another build of the program, to time beside ours; or NULL
    Folders folders;
    char *scratch; // a folder for generated files, which is also the user folder
    json_t *figures;
} Bench;

void bench_report(Bench *bench, const char *name, double value);
void bench_report_of(Bench *bench, const char *first, const char *last, double value); // first_last

// Something to time. It returns its own measure of the cost, such as seconds a step.
typedef struct {
    double (*run)(void *context);
    void *context;
    double median;
} Contender;

// Runs them in turns, so that a busy spell on the machine falls on all alike.
void bench_race(const Bench *bench, Contender *contenders, int count);

// The value that this share of them do not exceed. It sorts them.
double bench_percentile(double *values, int count, double share);

// Prints any errors and exits.
void bench_require(Problems *problems);

// Runs a shell command to its end, and returns the seconds that it took. The last line that it
// prints goes in `line`, if that is not NULL.
double bench_shell(Word *line, const char *format, ...) PRINTF_LIKE(2, 3);

// The path of a program that was built beside this one, for the caller to free.
char *bench_sibling(const char *name);

// The parts.
void bench_ticks(Bench *bench);
void bench_instructions(Bench *bench);
void bench_loading(Bench *bench);
void bench_search(Bench *bench);
void bench_check(Bench *bench);
void bench_rooms(Bench *bench);
void bench_margin(Bench *bench);
void bench_growth(Bench *bench);
void bench_black_boxes(Bench *bench);
void bench_frames(Bench *bench);
void bench_launch(Bench *bench);
void bench_tuner(Bench *bench);
void bench_marks(Bench *bench);

// Run in a fresh process by bench_loading: prints the peak memory of loading a map.
int probe_loading(const Bench *bench, const char *path);
