#include "piped_game.h"

#include "answer_reader.h"
#include "game_process.h"
#include "system.h"

// It may print as much as it likes, since nobody waits for an answer.
static bool wait_for_success(GameProcess *process, double most_seconds, Problems *problems)
{
    double deadline = most_seconds > 0 ? system_seconds() + most_seconds : INFINITY;
    WaitOutcome outcome;
    do {
        process->output.other_bytes = 0;
        BufferedLine answer;
        Fault fault;
        outcome = game_process_wait(process, deadline - system_seconds(), &answer);
        if (outcome == WAIT_ANSWERED && answer_gives_up(answer, &fault)) {
            return game_process_fail(process, problems, "%s", fault.text);
        }
    } while ((outcome == WAIT_ANSWERED || outcome == WAIT_FLOODED) && system_seconds() < deadline);

    const char *program = process->plan->program.arguments.items[0];
    if (outcome == WAIT_LINE_TOO_LONG) {
        return game_process_fail(process, problems, "'%s' printed a line longer than %d MiB",
                                 program, MOST_LINE_MIB);
    }
    if (outcome != WAIT_ENDED) {
        return game_process_fail(process, problems, "'%s' had not ended after %g s", program,
                                 most_seconds);
    }
    ChildEnd end = child_end(process->child);
    if (*end.crash.text) {
        return game_process_fail(process, problems, "'%s' crashed (%s)", program, end.crash.text);
    }
    return end.status == 0 ||
           game_process_fail(process, problems, "'%s' exited with status %d", program, end.status);
}

bool program_run(const PipedGamePlan *plan, double most_seconds, Problems *problems)
{
    GameProcess process;
    bool succeeded = game_process_start(&process, plan, problems);
    if (succeeded) {
        child_close_input(process.child);
        if (plan->on_one_core) {
            child_claim_core(process.child);
        }
        succeeded = wait_for_success(&process, most_seconds, problems);
        child_release_core(process.child);
    }
    game_process_stop(&process, false);
    return succeeded;
}
