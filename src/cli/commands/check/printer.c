#include "printer.h"

#include "escape.h"
#include "github.h"
#include "heap.h"
#include "output/json.h"
#include "output/terminal.h"

#include <stdlib.h>
#include <string.h>

Printer printer_begin(const CheckOptions *options)
{
    double width = options->swept ? name_width(options->swept) : 0;
    for (int i = 0; i < options->levels.count; i++) {
        width = max_of(width, name_width(options->levels.items[i]));
    }
    return (Printer){
        options, (int)width, .fails_at = heap_alloc((size_t)options->value_count, sizeof(bool)),
        .marks = heap_alloc((size_t)options->value_count, sizeof(char *)), .said = json_object()};
}

static const char *level_name(const Printer *printer)
{
    return printer->options->levels.items[options_level_of(printer->options, printer->printed)];
}

// "starter", or "starter at jump.speed 250", for the caller to free.
static char *job_title(const Printer *printer)
{
    const CheckOptions *options = printer->options;
    char *name = escape_to_line(level_name(printer));
    if (!options->swept) {
        return name;
    }
    char *key = escape_to_line(options->swept);
    char *title =
        text_format("%s at %s %s", name, key,
                    options_value_text(options, options_value_of(options, printer->printed)).text);
    free(key);
    free(name);
    return title;
}

static void print_messages(Printer *printer, const Problems *problems, const char *level_path)
{
    for (int i = 0; i < problems->count; i++) {
        const char *message = problems->messages[i];
        if (json_object_get(printer->said, message)) {
            continue;
        }
        json_object_set_new_nocheck(printer->said, message, json_true());
        if (printer->options->format == FORMAT_GITHUB) {
            github_print_message(message, level_path);
        } else {
            fprintf(stderr, "%s\n", message);
            fflush(stderr);
        }
    }
}

static bool asks_margin(const Printer *printer)
{
    return invocation_option(printer->options->invocation, "margin") != NULL;
}

// Scripts read the plain table, so sentences stand between its rows only when they were asked for,
// or are all that there is to say.
static void add_sentences(Printer *printer, const JobOutcome *outcome)
{
    const Sentences *sentences = &outcome->sentences;
    const Question *asked = &printer->options->question;
    bool is_asked = asked->explain || asks_margin(printer) || asked->slack || asked->coins ||
                    asked->traps || asked->places;
    bool in_place =
        !printer->options->swept && (is_asked || outcome->by_coins || !outcome_is_settled(outcome));
    char *title = job_title(printer);
    for (int i = 0; i < sentences->count; i++) {
        if (in_place) {
            printf("  %s\n", sentences->items[i].text);
        } else {
            names_take(&printer->footnotes, text_format("%s: %s", title, sentences->items[i].text));
        }
    }
    free(title);
}

// They come after the table. A sweep says each of them once.
static void add_assumptions(Printer *printer, const Assumptions *assumptions)
{
    assumptions_add_run_lines(&printer->assumed, assumptions);
    char *name = escape_to_line(level_name(printer));
    for (int i = 0; i < assumptions->of_level.count; i++) {
        char *line = text_format("Assumed for %s: %s", name, assumptions->of_level.items[i]);
        if (!json_object_get(printer->said, line)) {
            json_object_set_new_nocheck(printer->said, line, json_true());
            names_add(&printer->footnotes, line);
        }
        free(line);
    }
    free(name);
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

static void print_row(const Printer *printer, const JobOutcome *outcome)
{
    print_name(level_name(printer), -printer->name_width);
    printf("  %-13s  %s", outcome_name(outcome),
           outcome->checked ? outcome->summary : "not checked");
    end_row(outcome->assumptions.legend);
}

// With no `marks`, the values themselves.
static void print_sweep_row(const Printer *printer, const char *name, const char *const *marks)
{
    print_name(name, -printer->name_width);
    for (int v = 0; v < printer->options->value_count; v++) {
        Word value = options_value_text(printer->options, v);
        printf("  %*s", (int)max_of((double)strlen(value.text), 2), marks ? marks[v] : value.text);
    }
}

// With a baseline, the table says where something is lost; and with no goal, a coin.
static Verdict sweep_verdict(const Printer *printer, const JobOutcome *outcome)
{
    if (outcome->by_coins) {
        return outcome->has_every_coin && !outcome->has_unchecked_exit ? VERDICT_BEATABLE
                                                                       : VERDICT_NOT_FOUND;
    }
    if (!printer->options->question.places) {
        return outcome->verdict;
    }
    return changes_have(&outcome->changes, SPOT_LOST) ? VERDICT_NOT_FOUND
           : outcome->changes.is_whole                ? VERDICT_BEATABLE
                                                      : VERDICT_OUT_OF_BUDGET;
}

static void add_to_sweep(Printer *printer, const JobOutcome *outcome)
{
    static const char *const MARKS[] = {"ok", "no", "?"};
    const CheckOptions *options = printer->options;
    int value = options_value_of(options, printer->printed);
    if (printer->printed == 0) {
        print_sweep_row(printer, options->swept, NULL);
        putchar('\n');
    }
    printer->marks[value] =
        outcome_is_settled(outcome) ? MARKS[sweep_verdict(printer, outcome)] : "!";
    if (value + 1 == options->value_count) {
        print_sweep_row(printer, level_name(printer), printer->marks);
        end_row(outcome->assumptions.legend);
    }
}

static void print_entry(const Printer *printer, const JobOutcome *outcome)
{
    if (printer->printed == 0 && printer->options->swept) {
        json_t *key = json_text(printer->options->swept);
        fputs("{\n  \"sweep\": ", stdout);
        json_dumpf(key, stdout, JSON_ENCODE_ANY);
        fputs(",\n  \"levels\": [\n", stdout);
        json_decref(key);
    } else {
        fputs(printer->printed == 0 ? "{\n  \"levels\": [\n" : ",\n", stdout);
    }
    json_print_nested(outcome->entry, 2);
}

void printer_add(Printer *printer, JobOutcome *outcome)
{
    const CheckOptions *options = printer->options;
    print_messages(printer, &outcome->problems, outcome->path);
    shared_legends_add(&printer->legends, &outcome->idle_lines);
    if (options->format == FORMAT_JSON) {
        print_entry(printer, outcome);
    } else if (options->format == FORMAT_GITHUB) {
        char *title = job_title(printer);
        github_print_outcome(title, outcome);
        free(title);
    } else if (options->swept) {
        add_to_sweep(printer, outcome);
    } else if (outcome->checked || options->levels.count > 1) {
        print_row(printer, outcome);
    }
    if (options->format == FORMAT_TEXT) {
        add_sentences(printer, outcome);
        add_assumptions(printer, &outcome->assumptions);
    }
    fflush(stdout);

    bool beatable = outcome_is_beatable(outcome);
    bool has_losses = changes_have(&outcome->changes, SPOT_LOST);
    bool cut_short = outcome->changes.spots && !outcome->changes.is_whole;
    bool by_coins = outcome->by_coins && outcome_is_settled(outcome);
    bool lacks_coins = by_coins && !outcome->has_every_coin;
    printer->beatable += beatable;
    printer->broken += outcome_lacks_route(outcome) && outcome_is_settled(outcome);
    printer->by_coins += by_coins;
    printer->with_every_coin += by_coins && outcome->has_every_coin;
    printer->with_unchecked_exit += by_coins && outcome->has_unchecked_exit;
    printer->not_deterministic += outcome->checked && !outcome_is_settled(outcome);
    printer->with_losses += has_losses;
    printer->cut_short += cut_short;
    printer->unchecked += !outcome->checked;
    printer->failed_otherwise += !outcome_lacks_route(outcome) && !has_losses && !cut_short &&
                                 !lacks_coins && !outcome->has_unchecked_exit &&
                                 outcome_status(outcome) == EXIT_CHECK_FAILED;
    printer->fails_at[options_value_of(options, printer->printed++)] |=
        !outcome_is_settled(outcome) || sweep_verdict(printer, outcome) != VERDICT_BEATABLE;
}

static void print_working_ranges(const Printer *printer)
{
    const CheckOptions *options = printer->options;
    bool compares = options->question.places;
    const char *lead = compares ? "Nothing is lost at " : "Every level is beatable at ";
    for (int first = 0; first < options->value_count; first++) {
        int last = first;
        if (printer->fails_at[first]) {
            continue;
        }
        while (last + 1 < options->value_count && !printer->fails_at[last + 1]) {
            last++;
        }
        printf("%s%s%s%s", lead, options_value_text(options, first).text,
               last > first ? " to " : "",
               last > first ? options_value_text(options, last).text : "");
        lead = ", and at ";
        first = last;
    }
    puts(*lead == ',' ? "."
         : compares   ? "No value keeps all that the baseline has."
                      : "At no value is every level beatable.");
}

static void print_losses(const Printer *printer)
{
    if (printer->with_losses > 0) {
        printf("Something was lost in %d of %d. If that is meant, write the baseline again.\n",
               printer->with_losses, printer->printed);
    } else if (printer->options->baselines.compared.path &&
               printer->cut_short + printer->unchecked + printer->not_deterministic == 0) {
        puts("Nothing was lost.");
    }
    if (printer->cut_short > 0) {
        printf("A limit cut the search short in %d of %d.\n", printer->cut_short, printer->printed);
    }
}

// "2 of 5 fail --coins or --traps."
static void print_failed_questions(const Printer *printer)
{
    const Question *asked = &printer->options->question;
    bool may_lack_goal = printer->options->games.count > 0; // and so fail --slack too
    const char *names[] = {asked->least_slack_ms > 0       ? "--min-slack"
                           : may_lack_goal && asked->slack ? "--slack"
                                                           : NULL,
                           asked->coins ? "--coins" : NULL, asked->traps ? "--traps" : NULL};
    printf("%d of %d fail%s", printer->failed_otherwise, printer->printed,
           printer->failed_otherwise == 1 ? "s" : "");
    for (int i = 0, said = 0; i < COUNT_OF(names); i++) {
        if (names[i]) {
            printf("%s %s", said++ > 0 ? " or" : "", names[i]);
        }
    }
    puts(".");
}

static void print_routes_found(const Printer *printer)
{
    if (printer->by_coins < printer->printed) {
        printf("A route was found for %d of %d.\n", printer->beatable, printer->printed);
    }
    if (printer->by_coins > 0) {
        printf("%d of %d had no goal, so only coins were checked. Every coin was reached in %d of "
               "%d.\n",
               printer->by_coins, printer->printed, printer->with_every_coin, printer->by_coins);
    }
}

// The first of check's own options among the program's arguments; or NULL.
static const char *misplaced_option(const Names *command)
{
    for (int i = 1; i < command->count; i++) {
        const char *word = command->items[i];
        for (const Option *option = CHECK_COMMAND.options; option->name; option++) {
            if (text_starts_with(word, "--") && text_same(word + 2, option->name)) {
                return word;
            }
        }
    }
    return NULL;
}

static void advise_explain(const Names *command)
{
    const char *misplaced = misplaced_option(command);
    printf("Add --explain%s to see which jump falls short, and what would fix it.\n",
           command->count > 0 ? " before `--`" : "");
    if (misplaced) {
        printf("The %s after `--` went to your program, as all that follows `--` does.\n",
               misplaced);
    }
}

static void print_summary(const Printer *printer)
{
    const CheckOptions *options = printer->options;
    if (!options->swept && options->question.places) {
        putchar('\n');
        print_losses(printer);
    } else if (!options->swept) {
        putchar('\n');
        print_routes_found(printer);
    } else {
        if (options->format == FORMAT_TEXT) {
            printf("\n%s%s\n",
                   options->question.places ? "ok: nothing lost   no: something lost   ?: cut short"
                                            : "ok: beatable   no: not_found   ?: out_of_budget",
                   printer->unchecked + printer->not_deterministic > 0 ? "   !: error" : "");
        }
        if (printer->by_coins > 0) {
            puts("A game with no goal counts as beatable if every coin is reached.");
        }
        print_working_ranges(printer);
    }
    bool lacks_routes = printer->broken > 0 || printer->with_every_coin < printer->by_coins;
    if (lacks_routes) {
        puts("Finding no route is not a proof that there is none.");
    }
    if (printer->with_unchecked_exit > 0) {
        printf("%d of %d cannot pass by coins alone, as a likely exit was not checked.\n",
               printer->with_unchecked_exit, printer->printed);
    }
    if (printer->failed_otherwise > 0) {
        print_failed_questions(printer);
    }
    if (printer->unchecked > 0 && !options->swept) {
        printf("%d could not be checked.\n", printer->unchecked);
    }
    if (printer->not_deterministic > 0) {
        printf("%d could not be checked, as the game is not deterministic.\n",
               printer->not_deterministic);
    }
    for (int i = 0; i < printer->footnotes.count; i++) {
        puts(printer->footnotes.items[i]);
    }
    for (int i = 0; i < printer->assumed.count; i++) {
        puts(printer->assumed.items[i]);
    }
    if (lacks_routes && !options->question.explain) {
        advise_explain(&options->games.command);
    }
}

static void warn_of_idle_lines(Printer *printer)
{
    Problems problems = {0};
    shared_legends_warn(&printer->legends, &problems);
    print_messages(printer, &problems, NULL);
    problems_free(&problems);
}

void printer_end(Printer *printer)
{
    int jobs = options_job_count(printer->options);
    if (printer->printed == jobs) {
        warn_of_idle_lines(printer);
    }
    if (printer->options->format == FORMAT_JSON && printer->printed > 0) {
        printf("\n  ]%s\n}\n", printer->printed < jobs ? ",\n  \"interrupted\": true" : "");
    } else if (printer->options->format == FORMAT_JSON) {
        puts("{\n  \"levels\": [],\n  \"interrupted\": true\n}");
    } else if (printer->printed == jobs && (jobs > 1 || printer->unchecked == 0)) {
        print_summary(printer);
    }
    free(printer->fails_at);
    free(printer->marks);
    names_free(&printer->footnotes);
    names_free(&printer->assumed);
    shared_legends_free(&printer->legends);
    json_decref(printer->said);
}
