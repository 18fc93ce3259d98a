// Runs the built program, or any shell command, in the test's scratch folder.
#pragma once

#include "scratch.h"

typedef struct {
    int status;
    const char *out, *err; // these last until the test ends
} Ran;

Ran shell(const char *format, ...) PRINTF_LIKE(1, 2);

// `arguments` go through the shell. There is no display and no sound device.
Ran hangtime(const char *format, ...) PRINTF_LIKE(1, 2);

#define assert_status(ran, expected) check_status((ran), (expected), __FILE__, __LINE__)
void check_status(Ran ran, int expected, const char *file, int line);

// A number from the top level of a JSON object.
double json_figure(const char *json, const char *name);

// One row of a trace.
typedef struct {
    double tick, time, x, y, vx, vy, grounded;
    char events[96];
} Row;

// The rows after the header, which last until the test ends.
const Row *trace_rows(const char *csv, int *count);
