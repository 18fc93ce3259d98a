#include "outcome.h"

#include <stdlib.h>

bool outcome_is_settled(const JobOutcome *outcome)
{
    return outcome->checked && outcome->verdict != VERDICT_NOT_DETERMINISTIC;
}

bool outcome_is_beatable(const JobOutcome *outcome)
{
    return outcome->has_goal && outcome->verdict == VERDICT_BEATABLE;
}

bool outcome_lacks_route(const JobOutcome *outcome)
{
    bool is_excused = outcome->changes.spots && outcome->changes.goal != SPOT_LOST;
    return outcome->has_goal && outcome->verdict != VERDICT_BEATABLE && !is_excused;
}

ExitStatus outcome_status(const JobOutcome *outcome)
{
    bool failed = outcome_lacks_route(outcome) || outcome->has_unchecked_exit;
    for (int i = 0; i < outcome->sentences.count; i++) {
        failed |= outcome->sentences.items[i].kind == SENTENCE_FAILURE;
    }
    return !outcome_is_settled(outcome) || outcome->problems.errors > 0 ? EXIT_BAD_INPUT
           : failed                                                     ? EXIT_CHECK_FAILED
                                                                        : EXIT_OK;
}

const char *outcome_name(const JobOutcome *outcome)
{
    return !outcome->checked   ? "error"
           : outcome->has_goal ? VERDICT_NAMES[outcome->verdict]
                               : "no_goal";
}

void outcome_free(JobOutcome *outcome)
{
    free(outcome->summary);
    free(outcome->path);
    assumptions_free(&outcome->assumptions);
    idle_lines_free(&outcome->idle_lines);
    changes_free(&outcome->changes);
    sentences_free(&outcome->sentences);
    json_decref(outcome->entry);
    problems_free(&outcome->problems);
    *outcome = (JobOutcome){0};
}
