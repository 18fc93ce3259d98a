#include "command.h"
#include "heap.h"
#include "output/arc_plot.h"
#include "output/json.h"
#include "output/terminal.h"
#include "outputs.h"
#include "tuning_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Figure figure;
    double least, most;
} Expectation;

typedef struct {
    Measured columns[PLOT_MOST_TUNINGS]; // the tuning in force, then each --compare
    int count;
    Expectation *expectations;
    int expectation_count;
} Job;

// An end that is left out is open.
static bool parse_bound(char *text, double open, double *bound)
{
    *bound = open;
    return !*text_trim(text) || text_to_number(text_trim(text), bound);
}

static bool parse_expectation(Expectation *expectation, const char *given, Problems *problems)
{
    char name[128];
    snprintf(name, sizeof name, "%s", given);
    char *least = strchr(name, '=');
    char *most = least ? strchr(least, ':') : NULL;
    if (most) {
        *least++ = *most++ = '\0';
    }
    if (!most || !parse_bound(least, -INFINITY, &expectation->least) ||
        !parse_bound(most, INFINITY, &expectation->most) ||
        expectation->least > expectation->most) {
        return problems_add(problems, whole_file("--expect"),
                            "expected NAME=MIN:MAX, as in jump_height=60:68, not '%s'",
                            text_excerpt(given).text);
    }
    Suggestion suggestion = {.typed = text_trim(name)};
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (text_same(suggestion.typed, FIGURE_NAMES[figure].name)) {
            expectation->figure = figure;
            return true;
        }
        suggestion_offer(&suggestion, FIGURE_NAMES[figure].name, FIGURE_NAMES[figure].name);
    }
    return problems_add(problems, whole_file("--expect"), "unknown figure '%s'; try '%s'",
                        text_excerpt(name).text, suggestion.best ? suggestion.best : "jump_height");
}

// Takes over `path`.
static bool add_column(Job *job, char *path, const Tuning *tuning, Problems *problems)
{
    if (job->count == PLOT_MOST_TUNINGS) {
        free(path);
        return problems_add(problems, whole_file("--compare"), "at most %d tunings can be added",
                            PLOT_MOST_TUNINGS - 1);
    }
    job->columns[job->count++] =
        (Measured){.path = path, .name = path_stem(path), .tuning = *tuning};
    return true;
}

static bool add_comparison(Job *job, const char *given, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    bool is_file = path_is_file(given) || text_ends_with(given, ".ini");
    TuningRequest request = {.config = is_file ? given : NULL, .preset = given};
    Tuning tuning;
    char *path = tuning_source_load(&tuning, &request, NULL, &invocation->folders, problems);
    return path && add_column(job, path, &tuning, problems);
}

static bool read_job(Job *job, Invocation *invocation)
{
    Setup setup;
    bool read =
        setup_load(&setup, invocation_level(invocation), invocation) &&
        add_column(job, heap_string(setup.tuning_path), &setup.tuning, &invocation->problems);
    setup_free(&setup);
    for (int i = 0; read && i < invocation->option_count; i++) {
        const GivenOption *option = &invocation->options[i];
        if (strcmp(option->name, "compare") == 0) {
            read = add_comparison(job, option->value, invocation);
        } else if (strcmp(option->name, "expect") == 0) {
            read = parse_expectation(APPEND(job->expectations, job->expectation_count),
                                     option->value, &invocation->problems);
        }
    }
    return read;
}

static void print_table(const Job *job)
{
    enum { WIDTH = 12, TILE_PX = 16 };
    fputs("tuning: ", stdout);
    print_name(job->columns[0].path, 0);
    putchar('\n');
    for (int c = 0; job->count > 1 && c < job->count; c++) {
        printf("%*s ", c == 0 ? 20 : 0, "");
        print_name(job->columns[c].name, WIDTH);
        fputs(c + 1 == job->count ? "\n" : "", stdout);
    }
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        bool in_px = strcmp(FIGURE_NAMES[figure].unit, "px") == 0;
        printf("%-20s", FIGURE_NAMES[figure].name);
        for (int c = 0; c < job->count; c++) {
            printf(" %*.*f", WIDTH, in_px ? 2 : 3, job->columns[c].measures.figures[figure]);
        }
        printf(" %s", FIGURE_NAMES[figure].unit);
        if (in_px && job->count == 1) {
            printf("  (%.2f tiles)", job->columns[0].measures.figures[figure] / TILE_PX);
        }
        putchar('\n');
    }
}

static json_t *column_json(const Measured *column)
{
    json_t *object = json_object();
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        double value = column->measures.figures[figure];
        json_object_set_new(object, FIGURE_NAMES[figure].name,
                            isfinite(value) ? json_real(value) : json_null());
    }
    json_object_set_new(object, "tuning", json_text(column->path));
    return object;
}

static void print_json(const Job *job)
{
    json_t *root = column_json(&job->columns[0]);
    if (job->count > 1) {
        json_t *others = json_array();
        for (int c = 1; c < job->count; c++) {
            json_array_append_new(others, column_json(&job->columns[c]));
        }
        json_object_set_new(root, "compare", others);
    }
    json_print(root);
}

static bool meets_expectations(const Job *job, Problems *problems)
{
    bool met = true;
    for (int i = 0; i < job->expectation_count; i++) {
        const Expectation *expected = &job->expectations[i];
        double value = job->columns[0].measures.figures[expected->figure];
        if (value < expected->least - SKIN || value > expected->most + SKIN) {
            met = problems_add(
                problems, whole_file(job->columns[0].path), "%s is %g %s; expected %g to %g",
                FIGURE_NAMES[expected->figure].name, value, FIGURE_NAMES[expected->figure].unit,
                expected->least, expected->most);
        }
    }
    return met;
}

static ExitStatus run_job(Job *job, Invocation *invocation)
{
    Problems *problems = &invocation->problems;
    for (int c = 0; c < job->count; c++) {
        Measured *column = &job->columns[c];
        if (!measure_tuning(&column->measures, &column->tuning)) {
            problems_add(
                problems, whole_file(column->path),
                "the jump never lands: it is still in the air after %d s; see world.gravity "
                "and the [fall] keys",
                MEASURE_MOST_SECONDS);
            return EXIT_CHECK_FAILED;
        }
    }
    const char *plot = invocation_option(invocation, "plot");
    if (plot && !arc_plot_save(plot, job->columns, job->count, problems)) {
        return EXIT_BAD_INPUT;
    }
    (invocation_option(invocation, "json") ? print_json : print_table)(job);
    return meets_expectations(job, problems) ? EXIT_OK : EXIT_CHECK_FAILED;
}

static ExitStatus run(Invocation *invocation)
{
    Job job = {0};
    ExitStatus status = read_job(&job, invocation) ? run_job(&job, invocation) : EXIT_BAD_INPUT;
    for (int c = 0; c < job.count; c++) {
        free(job.columns[c].path);
        free(job.columns[c].name);
    }
    free(job.expectations);
    return status;
}

const Command MEASURE_COMMAND = {
    .name = "measure",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "Jump on a flat floor, and report heights, times and distances.\n"
               "Heights and times are of a standing jump, and distances are at top speed.\n"
               "With a LEVEL, it measures the tuning that the level is played with.",
    .example = "hangtime measure --set world.gravity=900 --expect jump_height=60:68",
    .options =
        (const Option[]){
            {"json", NULL, "print JSON"},
            {"plot", "FILE.svg", "draw a full jump and a tapped one on a tile grid", &SVG_OUTPUT},
            {"compare", "PRESET|FILE", "add another tuning to the table and the plot; repeatable"},
            {"expect", "NAME=MIN:MAX", "exit 1 unless the figure is in this range; repeatable"},
            {0},
        },
    .run = run,
};
