// Whole runs of `hangtime check` on one thread, by the processor time that they take, and the maps
// that are generated for them.
#pragma once

#include "bench.h"

typedef struct {
    double seconds;
    double peak_mib; // never less than this process held when it forked
    json_t *levels;  // the caller's to free
} Checked;

// Takes over `arguments`.
Checked check_with(const Bench *bench, const char *program, char *arguments);

double count_verdicts(const Checked *checked, const char *verdict);

// Reports more of one build's run, in figures that start with `name`.
typedef void CheckReporter(Bench *bench, const char *name, const Checked *checked);

// Reports the time and the verdicts of our build, and of any beside it, and how the two compare.
// `more` may be NULL. Takes over `arguments`.
void check_both(Bench *bench, const char *name, CheckReporter *more, char *arguments);

// Takes over `path`.
FILE *create_file(char *path);

// A map of objects alone, in the scratch folder. Its tiles are 16 px.
FILE *tmx_begin(const Bench *bench, const char *name, int columns, int rows);
void tmx_put(FILE *file, const char *kind, int x, int y, int width, int height);
void tmx_put_platform(FILE *file, int x, int y, int travel);
void tmx_end(FILE *file);
