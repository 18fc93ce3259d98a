#include "check_run.h"

#include "heap.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

Checked check_with(const Bench *bench, const char *program, char *arguments)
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

double count_verdicts(const Checked *checked, const char *verdict)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(checked->levels); i++) {
        count += has_verdict(checked, i, verdict);
    }
    return count;
}

static void report_run(Bench *bench, const char *name, CheckReporter *more, const Checked *checked)
{
    bench_report_of(bench, name, "cpu_s", checked->seconds);
    bench_report_of(bench, name, "routes", count_verdicts(checked, "beatable"));
    bench_report_of(bench, name, "out_of_budget", count_verdicts(checked, "out_of_budget"));
    if (more) {
        more(bench, name, checked);
    }
}

void check_both(Bench *bench, const char *name, CheckReporter *more, char *arguments)
{
    char *program = bench_sibling("hangtime");
    Checked ours = check_with(bench, program, heap_string(arguments));
    report_run(bench, name, more, &ours);
    if (bench->beside) {
        char *other_name = text_format("%s_beside", name);
        Checked other = check_with(bench, bench->beside, heap_string(arguments));
        report_run(bench, other_name, more, &other);
        int lost = 0;
        for (size_t i = 0; i < json_array_size(other.levels); i++) {
            lost += has_verdict(&other, i, "beatable") && !has_verdict(&ours, i, "beatable");
        }
        bench_report_of(bench, name, "routes_lost", lost);
        bench_report_of(bench, name, "times_faster", other.seconds / ours.seconds);
        json_decref(other.levels);
        free(other_name);
    }
    json_decref(ours.levels);
    free(program);
    free(arguments);
}

FILE *create_file(char *path)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(2);
    }
    free(path);
    return file;
}

FILE *tmx_begin(const Bench *bench, const char *name, int columns, int rows)
{
    FILE *file = create_file(text_format("%s/%s", bench->scratch, name));
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
            "<objectgroup>\n",
            columns, rows);
    return file;
}

void tmx_put(FILE *file, const char *kind, int x, int y, int width, int height)
{
    fprintf(file, "<object type='%s' x='%d' y='%d' width='%d' height='%d'/>\n", kind, x, y, width,
            height);
}

void tmx_put_platform(FILE *file, int x, int y, int travel)
{
    fprintf(file, "<object type='platform' x='%d' y='%d'><polyline points='0,0 %d,0'/></object>\n",
            x, y, travel);
}

void tmx_end(FILE *file)
{
    fputs("</objectgroup></map>\n", file);
    fclose(file);
}
