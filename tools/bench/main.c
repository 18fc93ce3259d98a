#include "bench.h"

#include "heap.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 9, QUICK_ROUNDS = 3, MOST_CONTENDERS = 5 };

void bench_report(Bench *bench, const char *name, double value)
{
    json_object_set_new(bench->figures, name, json_real(value));
}

void bench_report_of(Bench *bench, const char *first, const char *last, double value)
{
    char *name = text_format("%s_%s", first, last);
    bench_report(bench, name, value);
    free(name);
}

static int compare_doubles(const void *a, const void *b)
{
    return sign_of(*(const double *)a - *(const double *)b);
}

double bench_percentile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[(int)round(share * (count - 1))];
}

void bench_race(const Bench *bench, Contender *contenders, int count)
{
    double results[MOST_CONTENDERS][MOST_ROUNDS];
    size_t rounds = bench->quick ? QUICK_ROUNDS : MOST_ROUNDS;
    for (size_t turn = 0; turn < rounds; turn++) {
        for (int i = 0; i < count; i++) {
            results[i][turn] = contenders[i].run(contenders[i].context);
        }
    }
    for (int i = 0; i < count; i++) {
        contenders[i].median = bench_percentile(results[i], (int)rounds, 0.5);
    }
}

void bench_require(Problems *problems)
{
    if (problems->errors > 0) {
        fprintf(stderr, "%s\n", problems->messages[0]);
        exit(2);
    }
    problems_free(problems);
}

double bench_shell(Word *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *command = text_vformat(format, arguments);
    va_end(arguments);

    double start = system_seconds();
    FILE *output = popen(command, "r");
    Word last = {0};
    while (output && fgets(last.text, sizeof last.text, output)) {
    }
    if (!output || pclose(output) != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(2);
    }
    free(command);
    if (line) {
        *line = last;
    }
    return system_seconds() - start;
}

char *bench_sibling(const char *name)
{
    char *self = system_executable_path();
    char *path = path_beside(self, name);
    free(self);
    return path;
}

static const struct {
    const char *name;
    void (*run)(Bench *bench);
} PARTS[] = {
    {"ticks", bench_ticks},
    {"instructions", bench_instructions},
    {"loading", bench_loading},
    {"search", bench_search},
    {"check", bench_check},
    {"rooms", bench_rooms},
    {"margin", bench_margin},
    {"growth", bench_growth},
    {"black-boxes", bench_black_boxes},
#ifdef HANGTIME_APP
    {"launch", bench_launch},
    {"frames", bench_frames},
    {"tuner", bench_tuner},
    {"marks", bench_marks},
#endif
};

static void print_figures(json_t *figures, bool as_json)
{
    if (as_json) {
        json_dumpf(figures, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(4));
        putchar('\n');
        return;
    }
    for (void *at = json_object_iter(figures); at; at = json_object_iter_next(figures, at)) {
        json_t *value = json_object_iter_value(at);
        if (json_is_string(value)) {
            printf("%-36s %s\n", json_object_iter_key(at), json_string_value(value));
        } else {
            printf("%-36s %.4g\n", json_object_iter_key(at), json_number_value(value));
        }
    }
}

static bool has_argument(int argc, char **argv, const char *word)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static int run(Bench *bench, int argc, char **argv)
{
    bool as_json = has_argument(argc, argv, "--json");
    int named = 0;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        named += has_argument(argc, argv, PARTS[i].name);
    }
    for (int i = 1; i + 1 < argc; i++) {
        bench->beside = strcmp(argv[i], "--beside") == 0 ? argv[i + 1] : bench->beside;
    }
    if (1 + bench->quick + as_json + (bench->beside ? 2 : 0) + named != argc) {
        bool asked = has_argument(argc, argv, "--help");
        fputs("Usage: hangtime-bench [--quick] [--json] [--beside PROGRAM] [ticks] [instructions] "
              "[loading] [search] [check] [rooms] [margin] [growth] [black-boxes] [launch] "
              "[frames] [tuner] [marks]\n",
              asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (named == 0 || has_argument(argc, argv, PARTS[i].name)) {
            PARTS[i].run(bench);
        }
    }
    print_figures(bench->figures, as_json);
    return 0;
}

int main(int argc, char **argv)
{
    char scratch[] = "/tmp/hangtime-bench-XXXXXX";
    Bench bench = {.quick = has_argument(argc, argv, "--quick"),
                   .scratch = mkdtemp(scratch),
                   .figures = json_object()};
    Problems problems = {0};
    if (!bench.scratch) {
        problems_add_errno(&problems, scratch, "make the folder");
    }
    setenv("XDG_CONFIG_HOME", scratch, true);
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY")) {
        setenv("SDL_VIDEODRIVER", "dummy", false); // which draws with SDL's software renderer
    }
    setenv("SDL_AUDIODRIVER", "dummy", false);
    folders_find(&bench.folders, &problems);
    bench_require(&problems);

    bool is_probe = argc == 3 && strcmp(argv[1], "--probe-loading") == 0;
    int status = is_probe ? probe_loading(&bench, argv[2]) : run(&bench, argc, argv);
    bench_shell(NULL, "rm -r %s", scratch);
    json_decref(bench.figures);
    folders_free(&bench.folders);
    return status;
}
