#include "game_process.h"

#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CANCEL_CHECK_MS = 50 };
#define SECONDS_TO_END 0.25
#define SECONDS_TO_FLUSH 0.5
#define SECONDS_TO_PROBE 0.5
#define SECONDS_AFTER_UNMARKED                                                                     \
    2.0 // in case a first line with no mark was only a log of the real one

static const char PROBE_RESET[] = "{\"do\": \"reset\", \"set\": {}}\n";
static const char PROBE_STEP[] = "{\"do\": \"step\", \"buttons\": []}\n";

static bool is_cancelled(const GameProcess *process)
{
    return process->plan->cancel && atomic_load(process->plan->cancel);
}

bool game_process_start(GameProcess *process, const PipedGamePlan *plan, Problems *problems)
{
    *process = (GameProcess){plan, child_start(&plan->program)};
    return process->child || game_process_fail(process, problems, "cannot start '%s': %s",
                                               plan->program.arguments.items[0], strerror(errno));
}

// Neither side ever waits for the other to read, so no number of requests can lock them up.
static bool send_and_receive(GameProcess *process, double most_seconds)
{
    BufferedLine unsent = line_buffer_rest(&process->unsent);
    size_t sent = unsent.length > 0 ? child_write(process->child, unsent.text, unsent.length) : 0;
    line_buffer_drop(&process->unsent, sent);
    int ms = (int)ceil(clamp(most_seconds * 1000, 0, CANCEL_CHECK_MS));
    ChildOutput more;
    bool running = child_read(process->child, ms, sent < unsent.length, &more);
    game_output_add(&process->output, &more);
    return running;
}

static bool has_unmarked_first_line(const GameOutput *output)
{
    return output->has_unmarked_answer && !output->has_answered;
}

WaitOutcome game_process_wait(GameProcess *process, double seconds, BufferedLine *answer)
{
    GameOutput *output = &process->output;
    double deadline = NAN;
    // The last look is made after the deadline, in case it was we who were stopped meanwhile.
    for (bool is_late = false; !game_output_next_answer(output, answer);) {
        if (is_cancelled(process)) {
            return WAIT_CANCELLED;
        }
        if (game_output_longest_unended(output) > (size_t)MOST_LINE_MIB << 20) {
            return WAIT_LINE_TOO_LONG;
        }
        if (output->other_bytes > (size_t)MOST_OTHER_MIB << 20) {
            return WAIT_FLOODED;
        }
        if (is_late) {
            return WAIT_TIMED_OUT;
        }
        double now = system_seconds();
        deadline = isnan(deadline) ? now + seconds : deadline;
        if (has_unmarked_first_line(output)) {
            deadline = min_of(deadline, now + SECONDS_AFTER_UNMARKED);
        }
        is_late = now >= deadline;
        if (!send_and_receive(process, deadline - now)) {
            return WAIT_ENDED;
        }
    }
    return WAIT_ANSWERED;
}

bool game_process_fail(GameProcess *process, Problems *problems, const char *format, ...)
{
    if (is_cancelled(process)) {
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_vformat(format, arguments);
    va_end(arguments);
    Location where = whole_file(process->plan->name);
    problems_add(problems, where, "%s", cause);
    free(cause);
    Names lines = game_output_last_lines(&process->output);
    for (int i = 0; i < lines.count; i++) {
        problems_add(problems, where, "it printed: %s", lines.items[i]);
    }
    names_free(&lines);
    return false;
}

static void close_input(GameProcess *process)
{
    line_buffer_free(&process->unsent);
    child_close_input(process->child);
}

// The usual mistakes of a new hook, as the end of a sentence; or NULL.
static const char *misplaced_answer(const GameOutput *output)
{
    return game_output_has_unended_answer(output) ? "; its last answer has no newline after it"
           : output->has_unmarked_answer          ? "; an answer must start with `" ANSWER_MARK
                                           "`, and one came without that"
           : output->has_answer_in_mid_line
               ? "; an answer must start its line, and one came after other text"
           : output->has_answer_on_stderr
               ? "; answers belong on standard output, and one came on standard error"
               : NULL;
}

static bool answers(GameProcess *process, const char *request)
{
    line_buffer_add(&process->unsent, request, strlen(request));
    return game_process_wait(process, SECONDS_TO_PROBE, &(BufferedLine){0}) == WAIT_ANSWERED;
}

// Requests are sent ahead, so one that gets no answer is missed only at the end of its batch. More
// requests tell such a game from one that hangs. NULL if they get no answer either.
static const char *skipped_answer(GameProcess *process)
{
    if (!process->output.has_answered) {
        return answers(process, PROBE_RESET)
                   ? "; it answers requests, but must print its first line before it reads any"
                   : NULL;
    }
    if (!answers(process, PROBE_STEP)) {
        return NULL;
    }
    return answers(process, PROBE_RESET)
               ? "; it still answers, so it skipped an earlier request, and each needs a report"
               : "; it answers a step but not a reset, which needs a report too";
}

// A program that holds its output back lets go of it when it ends.
static const char *cause_of_silence(GameProcess *process)
{
    const char *skipped = misplaced_answer(&process->output) ? NULL : skipped_answer(process);
    if (skipped) {
        return skipped;
    }
    close_input(process);
    if (game_process_wait(process, SECONDS_TO_FLUSH, &(BufferedLine){0}) == WAIT_ANSWERED) {
        return "; it came once its input was closed, so it must flush its output after each answer";
    }
    const char *misplaced = misplaced_answer(&process->output);
    return misplaced ? misplaced : "; it hangs, or does not flush its output after each answer";
}

bool game_process_explain(GameProcess *process, WaitOutcome outcome, double seconds,
                          const char *awaited, Problems *problems)
{
    if (outcome == WAIT_ENDED) {
        ChildEnd end = child_end(process->child);
        const char *misplaced = misplaced_answer(&process->output);
        return *end.crash.text
                   ? game_process_fail(process, problems, "the game crashed (%s) before %s",
                                       end.crash.text, awaited)
                   : game_process_fail(process, problems,
                                       "the game exited with status %d before %s%s", end.status,
                                       awaited, misplaced ? misplaced : "");
    }
    if (outcome == WAIT_TIMED_OUT && has_unmarked_first_line(&process->output)) {
        return game_process_fail(process, problems,
                                 "its first line is bare JSON; that and each report must start "
                                 "with `" ANSWER_MARK "`, as in: " ANSWER_MARK
                                 "{\"version\": 1, ...");
    }
    if (outcome == WAIT_TIMED_OUT) {
        return game_process_fail(process, problems, "the game timed out: waited %g s for %s%s",
                                 seconds, awaited, cause_of_silence(process));
    }
    return game_process_fail(process, problems,
                             "the game floods its output: it printed %s %d MiB before %s",
                             outcome == WAIT_FLOODED ? "over" : "a line longer than",
                             outcome == WAIT_FLOODED ? MOST_OTHER_MIB : MOST_LINE_MIB, awaited);
}

void game_process_stop(GameProcess *process, bool gently)
{
    if (process->child && gently) {
        close_input(process);
        game_process_wait(process, SECONDS_TO_END, &(BufferedLine){0});
    }
    child_stop(process->child);
    line_buffer_free(&process->unsent);
    game_output_free(&process->output);
    process->child = NULL;
}
