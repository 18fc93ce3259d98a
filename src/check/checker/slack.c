// The slack, which starts from the verdict's route.
#include "state.h"

static bool measure_slack(CheckerState *checker)
{
    if (!must_stop(&checker->question.limits) && slack_go_on(checker->measuring)) {
        return true;
    }
    Report *report = &checker->report;
    report->slack = slack_end(checker->measuring);
    report->has.slack = whole_unless(report->slack.cut_short);
    checker->measuring = NULL;
    return false;
}

void slack_task_begin(CheckerState *checker)
{
    const Question *question = &checker->question;
    const Report *report = &checker->report;
    checker->measuring =
        slack_begin(report->level, &question->tuning, &report->search.route,
                    (SlackRequest){question->limits.most_bytes, question->least_slack_ms / 1000});
    checker->task = measure_slack;
}

void slack_task_drop(CheckerState *checker)
{
    if (checker->measuring) {
        Slack unwanted = slack_end(checker->measuring);
        slack_free(&unwanted);
        checker->measuring = NULL;
    }
}
