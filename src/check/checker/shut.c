// Whether the geometry shuts the way. That comes first, since it says which fixes cannot help.
#include "state.h"

ShutSearch shut_search_under(const CheckerState *checker, const Level *level, const Tuning *tuning)
{
    const SearchLimits *limits = &checker->question.limits;
    return (ShutSearch){level, tuning, limits->law, limits->most_bytes / 2};
}

static bool find_shut(CheckerState *checker)
{
    ShutSearch *search = &checker->explaining.shut_search;
    if (shut_search_go_on(search)) {
        return true;
    }
    Report *report = &checker->report;
    report->cause.shut = search->shut;
    report->cause.opening = search->opening;
    report->has.shut = true;
    return false;
}

bool shut_begin(CheckerState *checker)
{
    if (checker->report.has.shut) {
        return false;
    }
    checker->explaining.shut_search =
        shut_search_under(checker, &checker->level, &checker->question.tuning);
    checker->task = find_shut;
    return true;
}
