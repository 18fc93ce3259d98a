// Slack, which takes in the whole level at once, and cannot pause.
#include "state.h"
#include "system.h"
#include "thread.h"

// The slack heeds a flag and not a clock, so a thread watches the clock for it.
typedef struct {
    const SearchLimits *limits;
    atomic_bool stop;
} Alarm;

static void watch_clock(void *argument)
{
    Alarm *alarm = argument;
    while (!atomic_load(&alarm->stop) && !must_stop(alarm->limits)) {
        system_sleep_ms(2);
    }
    atomic_store(&alarm->stop, true);
}

void answer_slack(CheckerState *checker)
{
    const Question *question = &checker->question;
    const SearchLimits *limits = &question->limits;
    Report *report = &checker->report;
    Alarm alarm = {limits};
    Thread *watcher = limits->deadline > 0 ? thread_start(watch_clock, &alarm) : NULL;
    report->slack = slack_of_level(report->level, &question->tuning, question->slack_bytes,
                                   watcher ? &alarm.stop : limits->cancel);
    report->has.slack = whole_unless(!report->slack.found && must_stop(limits));
    atomic_store(&alarm.stop, true);
    thread_join(watcher);
}
