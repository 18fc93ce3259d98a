#include "report.h"

#include "escape.h"
#include "github.h"
#include "heap.h"
#include "output/json.h"
#include "output/terminal.h"

#include <stdlib.h>
#include <string.h>

Report report_begin(const Plan *plan)
{
    double width = plan->swept ? (double)strlen(plan->swept->name) : 0;
    for (int i = 0; i < plan->roster.levels.count; i++) {
        width = max_of(width, name_width(plan->roster.levels.items[i]));
    }
    return (Report){
        plan, (int)width, .fails_at = heap_alloc((size_t)plan->value_count, sizeof(bool)),
        .marks = heap_alloc((size_t)plan->value_count, sizeof(char *)), .said = json_object()};
}

static const char *level_name(const Report *report)
{
    return report->plan->roster.levels.items[plan_level_of(report->plan, report->printed)];
}

// "starter", or "starter at jump.speed 250", for the caller to free.
static char *job_title(const Report *report)
{
    const Plan *plan = report->plan;
    char *name = escape_to_line(level_name(report));
    if (!plan->swept) {
        return name;
    }
    char *title = text_format("%s at %s %s", name, plan->swept->name,
                              plan_value_text(plan, plan_value_of(plan, report->printed)).text);
    free(name);
    return title;
}

static void print_messages(Report *report, const Outcome *outcome)
{
    for (int i = 0; i < outcome->problems.count; i++) {
        const char *message = outcome->problems.messages[i];
        if (json_object_get(report->said, message)) {
            continue;
        }
        json_object_set_new_nocheck(report->said, message, json_true());
        if (report->plan->format == FORMAT_GITHUB) {
            github_print_message(message, outcome->path);
        } else {
            fprintf(stderr, "%s\n", message);
            fflush(stderr);
        }
    }
}

// Scripts read the plain table, so notes stand between its rows only when they were asked for.
static void add_notes(Report *report, const Notes *notes)
{
    const Questions *asked = &report->plan->questions;
    bool in_place = !report->plan->swept && (asked->explain || asked->margin || asked->slack ||
                                             asked->coins || asked->traps);
    char *title = job_title(report);
    for (int i = 0; i < notes->count; i++) {
        if (in_place) {
            printf("  %s\n", notes->items[i].text);
        } else {
            *APPEND(report->footnotes.items, report->footnotes.count) =
                text_format("%s: %s", title, notes->items[i].text);
        }
    }
    free(title);
}

// A legend can lie in any folder above the level, and change its verdict.
static void end_row(const char *legend)
{
    if (legend) {
        fputs("  legend: ", stdout);
        print_name(legend, 0);
    }
    putchar('\n');
}

static void print_row(const Report *report, const Outcome *outcome)
{
    print_name(level_name(report), -report->name_width);
    printf("  %-13s  %s", outcome_name(outcome),
           outcome->checked ? outcome->summary : "not checked");
    end_row(outcome->legend);
}

// With no `marks`, the values themselves.
static void print_sweep_row(const Report *report, const char *name, const char *const *marks)
{
    print_name(name, -report->name_width);
    for (int v = 0; v < report->plan->value_count; v++) {
        Word value = plan_value_text(report->plan, v);
        printf("  %*s", (int)max_of((double)strlen(value.text), 2), marks ? marks[v] : value.text);
    }
}

static void add_to_sweep(Report *report, const Outcome *outcome)
{
    static const char *const MARKS[] = {"ok", "no", "?"};
    const Plan *plan = report->plan;
    int value = plan_value_of(plan, report->printed);
    if (report->printed == 0) {
        print_sweep_row(report, plan->swept->name, NULL);
        putchar('\n');
    }
    report->marks[value] = outcome->checked ? MARKS[outcome->verdict] : "!";
    if (value + 1 == plan->value_count) {
        print_sweep_row(report, level_name(report), report->marks);
        end_row(outcome->legend);
    }
}

static void print_entry(const Report *report, const Outcome *outcome)
{
    if (report->printed == 0 && report->plan->swept) {
        printf("{\n  \"sweep\": \"%s\",\n  \"levels\": [\n", report->plan->swept->name);
    } else {
        fputs(report->printed == 0 ? "{\n  \"levels\": [\n" : ",\n", stdout);
    }
    json_print_nested(outcome->entry, 2);
}

void report_add(Report *report, const Outcome *outcome)
{
    const Plan *plan = report->plan;
    print_messages(report, outcome);
    if (plan->format == FORMAT_JSON) {
        print_entry(report, outcome);
    } else if (plan->format == FORMAT_GITHUB) {
        char *title = job_title(report);
        github_print_outcome(title, outcome);
        free(title);
    } else if (plan->swept) {
        add_to_sweep(report, outcome);
    } else if (outcome->checked || plan->roster.levels.count > 1) {
        print_row(report, outcome);
    }
    if (plan->format == FORMAT_TEXT) {
        add_notes(report, &outcome->notes);
    }
    fflush(stdout);

    bool beatable = outcome->checked && outcome->verdict == VERDICT_BEATABLE;
    report->beatable += beatable;
    report->broken += outcome->checked && !beatable;
    report->unchecked += !outcome->checked;
    report->failed_otherwise += beatable && outcome_status(outcome) == EXIT_CHECK_FAILED;
    report->fails_at[plan_value_of(plan, report->printed++)] |= !beatable;
}

static void print_working_ranges(const Report *report)
{
    const Plan *plan = report->plan;
    const char *lead = "Every level is beatable at ";
    for (int first = 0; first < plan->value_count; first++) {
        int last = first;
        if (report->fails_at[first]) {
            continue;
        }
        while (last + 1 < plan->value_count && !report->fails_at[last + 1]) {
            last++;
        }
        printf("%s%s%s%s", lead, plan_value_text(plan, first).text, last > first ? " to " : "",
               last > first ? plan_value_text(plan, last).text : "");
        lead = ", and at ";
        first = last;
    }
    puts(*lead == ',' ? "." : "At no value is every level beatable.");
}

static void print_summary(const Report *report)
{
    const Plan *plan = report->plan;
    if (!plan->swept) {
        printf("\nA route was found for %d of %d.\n", report->beatable, report->printed);
    } else {
        if (plan->format == FORMAT_TEXT) {
            printf("\nok: beatable   no: not_found   ?: out_of_budget%s\n",
                   report->unchecked > 0 ? "   !: error" : "");
        }
        print_working_ranges(report);
    }
    if (report->broken > 0) {
        puts("Finding no route is not a proof that there is none.");
    }
    if (report->failed_otherwise > 0) {
        printf("Slack, coins or traps fail the check in %d with a route.\n",
               report->failed_otherwise);
    }
    if (report->unchecked > 0 && !plan->swept) {
        printf("%d could not be checked.\n", report->unchecked);
    }
    for (int i = 0; i < report->footnotes.count; i++) {
        puts(report->footnotes.items[i]);
    }
    if (report->broken > 0 && !plan->questions.explain) {
        puts("Add --explain to see which jump falls short, and what would fix it.");
    }
}

void report_end(Report *report)
{
    int jobs = plan_job_count(report->plan);
    if (report->plan->format == FORMAT_JSON && report->printed > 0) {
        printf("\n  ]%s\n}\n", report->printed < jobs ? ",\n  \"interrupted\": true" : "");
    } else if (report->printed == jobs && (jobs > 1 || report->unchecked == 0)) {
        print_summary(report);
    }
    free(report->fails_at);
    free(report->marks);
    names_free(&report->footnotes);
    json_decref(report->said);
}
