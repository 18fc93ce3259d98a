// The verdicts of `hangtime check`, as a table and as JSON.
#include "plan.h"

#include "output/json.h"
#include "output/terminal.h"
#include "tuning_value.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static Vec closest_tile(const BatchJob *job)
{
    Vec size = job->level->grid.cell_size;
    return vec(floor(job->finding.closest.x / size.x), floor(job->finding.closest.y / size.y));
}

static int widest_name(const Plan *plan)
{
    double width = 0;
    for (int i = 0; i < plan->subject_count; i++) {
        width = max_of(width, name_width(plan->subjects[i].setup.file.name));
    }
    return (int)width;
}

static void print_row(const Plan *plan, int index)
{
    const BatchJob *job = &plan->jobs[index];
    const Finding *finding = &job->finding;
    print_name(plan->subjects[index].setup.file.name, -widest_name(plan));
    printf("  %-13s  ", VERDICT_NAMES[finding->verdict]);
    if (finding->verdict == VERDICT_BEATABLE) {
        printf("route of %4.1f s",
               (double)script_ticks(&finding->route) / job->tuning.world.tick_rate);
    } else {
        printf("closest at tile %.0f, %.0f", closest_tile(job).x, closest_tile(job).y);
    }
    if (finding->by_hint) {
        puts("  (saved replay)");
    } else {
        printf("  (%" PRId64 " nodes, %.2f s%s)\n", finding->nodes, job->seconds,
               finding->out_of_memory ? ", out of memory" : "");
    }
}

static bool all_beatable_at(const Plan *plan, int value)
{
    for (int i = 0; i < plan->subject_count; i++) {
        if (plan->jobs[value * plan->subject_count + i].finding.verdict != VERDICT_BEATABLE) {
            return false;
        }
    }
    return true;
}

static Word value_text(const Plan *plan, int value)
{
    return tuning_value_text(plan->swept, plan->values[value]);
}

static void print_working_ranges(const Plan *plan)
{
    const char *lead = "Every level is beatable at ";
    for (int first = 0; first < plan->value_count; first++) {
        int last = first;
        if (!all_beatable_at(plan, first)) {
            continue;
        }
        while (last + 1 < plan->value_count && all_beatable_at(plan, last + 1)) {
            last++;
        }
        printf("%s%s%s%s", lead, value_text(plan, first).text, last > first ? " to " : "",
               last > first ? value_text(plan, last).text : "");
        lead = ", and at ";
        first = last;
    }
    puts(*lead == ',' ? "." : "At no value is every level beatable.");
}

static void print_sweep(const Plan *plan)
{
    static const char *const MARKS[] = {"ok", "no", "?"};
    int width = (int)max_of(widest_name(plan), (double)strlen(plan->swept->name));
    for (int row = -1; row < plan->subject_count; row++) {
        print_name(row < 0 ? plan->swept->name : plan->subjects[row].setup.file.name, -width);
        for (int v = 0; v < plan->value_count; v++) {
            Word value = value_text(plan, v);
            printf("  %*s", (int)max_of((double)strlen(value.text), 2),
                   row < 0 ? value.text
                           : MARKS[plan->jobs[v * plan->subject_count + row].finding.verdict]);
        }
        putchar('\n');
    }
    puts("\nok: beatable   no: not_found   ?: out_of_budget");
    print_working_ranges(plan);
}

void plan_print_table(const Plan *plan)
{
    int beatable = 0;
    for (int i = 0; i < plan->job_count; i++) {
        beatable += plan->jobs[i].finding.verdict == VERDICT_BEATABLE;
        if (!plan->swept) {
            print_row(plan, i);
        }
    }
    if (plan->swept) {
        print_sweep(plan);
    } else {
        printf("\nA route was found for %d of %d.\n", beatable, plan->job_count);
    }
    if (beatable < plan->job_count) {
        puts("Finding no route is not a proof that there is none.");
    }
}

static json_t *job_json(const Plan *plan, int index)
{
    const BatchJob *job = &plan->jobs[index];
    const Subject *subject = &plan->subjects[index % plan->subject_count];
    json_t *object = json_pack(
        "{s:o, s:s, s:I, s:f, s:o}", "level", json_text(subject->setup.file.name), "verdict",
        VERDICT_NAMES[job->finding.verdict], "nodes", (json_int_t)job->finding.nodes, "seconds",
        job->seconds, "replay", json_text(subject->replay_path));
    if (job->finding.verdict != VERDICT_BEATABLE) {
        json_object_set_new(
            object, "closest_tile",
            json_pack("[I, I]", (json_int_t)closest_tile(job).x, (json_int_t)closest_tile(job).y));
    }
    if (plan->swept) {
        json_object_set_new(object, "value", json_real(plan->values[index / plan->subject_count]));
    }
    return object;
}

void plan_print_json(const Plan *plan)
{
    json_t *levels = json_array();
    for (int i = 0; i < plan->job_count; i++) {
        json_array_append_new(levels, job_json(plan, i));
    }
    json_print(json_pack("{s:s*, s:o}", "sweep", plan->swept ? plan->swept->name : NULL, "levels",
                         levels));
}
